#include "judge/formats/package/files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/yaml_parser.hpp"

namespace judge::package {
namespace {

bool has_legal_name(const fs::path& path) {
    const std::string name = path.extension() == ".c++" ? path.stem() : path.filename();
    return name.front() != '.' && name.front() != '-' && std::ranges::all_of(name, [](char c) {
               return is_letter(c) || is_digit(c) || contains("_.-", {&c, 1});
           });
}

void warn_of_names_in(const fs::path& folder, Problem& problem) {
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().filename().native().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (!has_legal_name(entry->path())) {
            problem.warnings.push_back(
                {.file = entry->path(),
                 .message = "this is ignored because of its name; use only letters, digits and _.-"});
        }
    }
}

}  // namespace

std::vector<fs::path> entries_in(const fs::path& folder) {
    std::error_code error;
    std::vector<fs::path> entries =
        fs::is_directory(folder, error) ? visible_entries(folder) : std::vector<fs::path>();
    std::erase_if(entries, std::not_fn(has_legal_name));
    std::ranges::sort(entries, {}, [](const fs::path& path) {
        return path.extension() == ".in" ? path.stem().native() : path.filename().native();
    });
    return entries;
}

void warn_of_names(Problem& problem) {
    warn_of_names_in(problem.tests_folder, problem);
    warn_of_names_in(problem.programs_folder, problem);
}

yaml::Document open_settings(const fs::path& file, Problem& problem) {
    yaml::Document document(
        file, fs::exists(file) ? problem.with_constants(read_input_file(file, yaml::largest_text)) : "");
    document.tolerate_unknown_keys(problem.warnings);
    return document;
}

bool parse_flag(const yaml::Node& node) {
    return node.choice({"false", "true", "no", "yes"}) % 2 == 1;
}

double parse_any_score(const std::string& text) {
    const std::string size = text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    return (text.starts_with('-') ? -1 : 1) *
           (is_one_of(size, "inf .inf unbounded") ? HUGE_VAL : parse_number(size));
}

std::vector<std::string> words_if_any(const yaml::Node& node) {
    return node.kind == yaml::Node::Kind::empty ? std::vector<std::string>() : node.words();
}

yaml::Keys ignoring(std::string_view names, yaml::Keys keys) {
    for (const std::string& name : split_words(names)) {
        keys.emplace_back(name, [](const yaml::Node&) {});
    }
    return keys;
}

}  // namespace judge::package
