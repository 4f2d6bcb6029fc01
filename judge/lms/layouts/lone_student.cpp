#include "judge/lms/layouts/lone_student.hpp"

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/lms/names.hpp"
#include "judge/submission/collect_files.hpp"
#include "judge/submission/entry_point.hpp"

namespace judge {
namespace {

constexpr std::string_view source_folders = "src include";

/// No student is called so, but a teacher may keep such files beside a class.
constexpr std::string_view helper_names =
    "test tests lib util utils helper helpers common data old backup bin build out target __init__";

bool names_a_program(const fs::path& name, const Download& download) {
    const fs::path plain = std::string(trim(without_copy_number(without_txt(name).stem())));
    return is_called(plain, "main") || is_called(plain, "solution") || is_expected(name, download) ||
           is_expected(plain, download);
}

/// What the sources import or include, in any language: the words of such lines, and the classes that they
/// use.
std::set<std::string> names_used_in(const Items& sources, const Download& download) {
    std::set<std::string> names;
    for (const Item& source : sources) {
        const std::string own = fs::path(source.parts.back()).stem();
        const bool has_classes = source.parts.back().ends_with(".java");
        for (std::string& line :
             split(is_archive_name(source.parts.back()) ? "" : text_of(source.entry, download), '\n')) {
            const bool is_code = !trim(line).starts_with('/') && !trim(line).starts_with('*');
            std::ranges::replace_if(
                line, [](char c) { return !is_letter(c) && !is_digit(c) && c != '_'; }, ' ');
            const std::vector<std::string> words = split_words(line);
            const bool imports =
                !words.empty() && (is_one_of(words.front(), "import from include mod uses") ||
                                   std::ranges::count(words, "require") > 0);
            std::ranges::copy_if(words, std::inserter(names, names.end()), [&](const std::string& word) {
                const bool is_class = has_classes && word.front() >= 'A' && word.front() <= 'Z';
                return is_code && word != own && word.size() > 1 && (imports || is_class);
            });
        }
    }
    return names;
}

/// Whether the files and folders at `depth` are the parts of one program, and not one for each student.
bool is_one_program(const Download& download, const Items& work, std::size_t depth) {
    constexpr std::size_t most_parts = 30;
    Items sources;
    std::set<std::string> entries;
    for (const Item& item : work) {
        if (could_be_work(item.parts.back(), download)) {
            sources.push_back(item);
            entries.insert(item.parts[depth]);
        }
    }
    if (entries.size() > most_parts) {
        return false;
    }
    const std::set<std::string> used = names_used_in(sources, download);
    std::size_t programs = 0;
    std::size_t parts = 0;
    std::set<std::string> unexplained;
    for (const std::string& entry : entries) {
        const fs::path name = without_txt(entry);
        if (names_a_program(entry, download)) {
            ++programs;
        } else if (is_one_of(lowercase(entry), source_folders) || used.contains(name.stem())) {
            ++parts;
        } else if (!is_one_of(lowercase(name.stem().native()), helper_names) &&
                   !lowercase(entry).starts_with("test_") &&
                   !is_one_of(name.extension().native(), ".h .hpp")) {
            unexplained.insert(entry);
        }
    }
    const auto could_be_a_student = [&](const Item& item) {
        return unexplained.contains(item.parts[depth]) && item.parts.size() > depth + 1 &&
               names_a_program(item.parts.back(), download);
    };
    // One file that uses the others needs no name of its own.
    const std::size_t most_unexplained = programs > 0 ? 2 : 1;
    const auto folders = std::ranges::count_if(
        unexplained, [&](const std::string& entry) { return !could_be_work(entry, download); });
    return programs + parts > 0 && programs <= 2 + download.file_names.size() &&
           unexplained.size() <= most_unexplained && folders <= 1 &&
           std::ranges::none_of(sources, could_be_a_student);
}

}  // namespace

std::optional<std::size_t> part_of_lone_student(const Download& download, const Items& work,
                                                std::size_t depth) {
    const std::vector<std::string>& folders = work.front().parts;
    std::size_t inside = 1;
    while (inside < depth && !is_one_of(lowercase(folders[inside]), source_folders)) {
        ++inside;
    }
    if (inside == depth && work.size() > 1 && !is_one_program(download, work, depth)) {
        return std::nullopt;
    }
    while (inside > 1 && names_a_program(folders[inside - 1], download)) {
        --inside;
    }
    return inside - 1;
}

}  // namespace judge
