// Seeds: tests/fuzz/seeds/layouts-*.txt tests/course/layouts_test.cpp
// Words: judge/course/layouts/*.cpp judge/course/names.cpp
#include <algorithm>

#include "judge/base/archive.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"
#include "judge/course/intake.hpp"
#include "judge/course/names.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace judge::fuzz {
namespace {

/// Each line before the first file names a file too.
std::vector<ArchiveEntry> entries_of(std::string_view input) {
    std::map<std::string, std::string> files = files_in(input);
    for (const std::string& name : split(files.extract("").mapped(), '\n')) {
        files.emplace(name, "print(1)\n");
    }
    std::vector<ArchiveEntry> entries;
    for (const auto& [name, contents] : files) {
        // Our own writer takes no other names.
        const bool is_plain_text = decode_text(name).encoding.empty() && !contains(name, {"\0", 1});
        if (is_plain_text && !name.empty() && !name.ends_with('/')) {
            entries.push_back({.name = name, .contents = contents});
        }
    }
    return entries;
}

void try_names(const HandIn& hand_in) {
    const std::string file = as_file_name(hand_in.label);
    require(!file.empty() && file != "." && file != ".." && !contains(file, "/"),
            "a label gives one part of a path");
    require(agreement_of(hand_in.name, hand_in.label) == agreement_of(hand_in.label, hand_in.name),
            "names agree in either order");
    require(std::ranges::count(fs::path(hand_in.feedback_name), fs::path("..")) == 0,
            "feedback stays in its zip");
}

void try_layout(const Download& download, std::optional<Platform> layout) {
    const Intake intake = take_in(download, layout);
    std::set<std::size_t> accounted;
    for (const HandIn& hand_in : intake.hand_ins) {
        try_names(hand_in);
        for (const Submission& attempt : hand_in.attempts) {
            std::ranges::transform(attempt.files, std::inserter(accounted, accounted.end()),
                                   &SubmittedFile::entry);
        }
    }
    for (const auto& [entry, reason] : intake.ignored) {
        accounted.insert(entry);
    }
    require(accounted.size() == download.files.entries().size(), "each file is someone's, or is ignored");
}

}  // namespace

void try_input(std::string_view input) {
    static const LanguageTable languages;
    may_refuse<InputError>([&] {
        const ClassFiles files(put("class.zip", make_zip(entries_of(input))), {});
        const Download download{
            .files = files, .languages = languages, .known_ids = {"101", "ada"}, .file_names = {"poker"}};
        may_refuse<InputError>([&] { try_layout(download, std::nullopt); });
        for (std::size_t platform = 0; platform < platform_names.size(); ++platform) {
            may_refuse<InputError>([&] { try_layout(download, static_cast<Platform>(platform)); });
        }
    });
}

}  // namespace judge::fuzz
