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

/// Only hidden files are never read, unless a link leads into them.
void inspect(const fs::path& folder, Problem& problem, std::set<fs::path>& seen,
             std::vector<Diagnostic>& faults) {
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const fs::path& path = entry.path();
        if (path.filename().native().starts_with('.') && path.filename() != ".timelimit") {
            continue;
        }
        if (!has_legal_name(path) &&
            (is_within(path, problem.tests_folder) || is_within(path, problem.programs_folder))) {
            problem.warnings.push_back(
                {.file = path,
                 .message = "this is ignored because of its name; use only letters, digits and _.-"});
        }
        std::error_code error;
        const fs::path target = entry.is_symlink() ? fs::canonical(path, error) : path;
        if (error || !is_within(target, problem.origin)) {
            faults.push_back({.file = path,
                              .message = fmt::format("this link leads {}; put the file itself here",
                                                     error ? "nowhere" : "out of the package")});
        } else if (is_within(path.parent_path(), target)) {
            faults.push_back(
                {.file = path, .message = "this link leads to a folder that contains it; remove it"});
        } else if (fs::is_directory(target) && seen.insert(target).second) {
            inspect(target, problem, seen, faults);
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

void inspect_files(Problem& problem) {
    std::vector<Diagnostic> faults;
    std::set<fs::path> seen;
    inspect(problem.origin, problem, seen, faults);
    if (!faults.empty()) {
        throw InputError(faults);
    }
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
