#include "judge/formats/test_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/case_files.hpp"
#include "judge/formats/foreign_settings.hpp"
#include "judge/formats/test_namings.hpp"

namespace judge {
namespace {

constexpr int deepest = 8;

bool holds_files_of_a_test(const fs::path& folder) {
    return folder.extension() == ".files" &&
           std::ranges::any_of(std::array{".in", ".yaml", ".yml"}, [&](const char* extension) {
               return fs::exists(fs::path(folder).replace_extension(extension));
           });
}

void collect(const fs::path& folder, int depth, std::vector<fs::path>& files) {
    if (depth > deepest) {
        throw InputError(
            folder, fmt::format("folders are nested more than {} deep here; look for links that form a loop",
                                deepest));
    }
    for (const fs::path& entry : visible_entries(folder)) {
        if (std::error_code error; fs::is_directory(entry, error)) {
            if (holds_files_of_a_test(entry)) {
                continue;
            }
            collect(entry, depth + 1, files);
        } else {
            files.push_back(entry);
        }
    }
}

void require_regular(const fs::path& file) {
    if (std::error_code error; !file.empty() && !fs::is_regular_file(file, error)) {
        throw InputError(file, "this test file is a broken link or not a regular file; replace or remove it");
    }
}

NamedTests pair_by_usual_names(const std::vector<fs::path>& files, const fs::path& folder) {
    // By test name, then by lowercase extension.
    std::map<std::string, std::map<std::string, fs::path>> found;
    for (const fs::path& file : files) {
        // Editors on Windows add ".txt" to names that they do not know.
        const fs::path name = lowercase(file.extension().native()) == ".txt" ? file.stem() : file.filename();
        const std::string extension = replace_all(lowercase(name.extension().native()), ".yml", ".yaml");
        if (is_one_of(extension, ".in .ans .out") || (extension == ".yaml" && is_case_file(file))) {
            require_regular(file);
            const auto [other, is_new] =
                found[file.lexically_relative(folder).parent_path() / name.stem()].emplace(extension, file);
            if (!is_new) {
                throw InputError(
                    file,
                    fmt::format("this file and {} have the same role in one test; remove one of the two",
                                other->second.filename().native()));
            }
        }
    }
    NamedTests paired;
    for (auto& [name, own] : found) {
        const fs::path answer = own.contains(".ans") ? own[".ans"] : own[".out"];
        if (own.contains(".in") || own.contains(".yaml")) {
            Test& test = paired.tests.emplace_back(
                Test{.name = name, .input = own[".in"], .answer = answer, .written_in = own[".yaml"]});
            if (const fs::path own_files = folder / (name + ".files"); fs::is_directory(own_files)) {
                test.options.files = real_path(own_files);
                test.written_in = test.is_plain() ? test.options.files : test.written_in;
            }
        } else if (answer.filename() != "a.out") {
            paired.faults.push_back(
                {.file = answer,
                 .message = fmt::format("this answer has no input; add {}.in, or remove it",
                                        fs::path(name).filename().native())});
        }
    }
    return paired;
}

/// Another judge's package also has samples for its statement, and tests for its checker.
std::vector<fs::path> in_test_folders(std::vector<fs::path> files, const fs::path& folder) {
    const std::vector<fs::path> folders = foreign_test_folders(folder);
    std::erase_if(files, [&](const fs::path& file) {
        return std::ranges::none_of(folders, [&](const fs::path& other) { return is_within(file, other); });
    });
    return files;
}

/// The answers of `others` to inputs that have none among `usual`.
std::vector<fs::path> further_answers(const NamedTests& usual, const NamedTests& others) {
    std::set<fs::path> answered;
    for (const Test& test : usual.tests) {
        answered.insert(test.answer.empty() ? fs::path() : test.input);
    }
    std::vector<fs::path> answers;
    for (const Test& test : others.tests) {
        if (!test.answer.empty() && !answered.contains(test.input)) {
            answers.push_back(test.answer);
        }
    }
    return answers;
}

FolderTests choose_naming(const fs::path& folder, Answers answers) {
    const std::vector<fs::path> files = files_beneath(folder);
    NamedTests usual = pair_by_usual_names(files, folder);
    NamedTests others = pair_by_role_words(in_test_folders(files, folder), folder);
    const std::vector<fs::path> further = further_answers(usual, others);
    const auto lacks_answer = [&](const Test& test) {
        return answers == Answers::required && test.answer.empty() && test.is_plain();
    };

    const bool is_complete = !usual.tests.empty() && std::ranges::none_of(usual.tests, lacks_answer);
    const bool has_nothing = usual.tests.empty() && usual.faults.empty();
    if ((is_complete && usual.faults.empty()) || (further.empty() && !has_nothing)) {
        if (!usual.faults.empty()) {
            throw InputError(usual.faults);
        }
        FolderTests found{.tests = std::move(usual.tests)};
        if (!further.empty()) {
            found.warnings.push_back(
                {.file = further.front(),
                 .message = fmt::format(
                     "this answer{} is not used, since other tests here are named NAME.in; name every test "
                     "NAME.in and NAME.ans",
                     further.size() > 1 ? fmt::format(", like {} more,", further.size() - 1) : "")});
        }
        return found;
    }
    for (const Test& test : others.tests) {
        require_regular(test.input);
        require_regular(test.answer);
        if (lacks_answer(test)) {
            others.faults.push_back(
                {.file = test.input,
                 .message =
                     "this input has no answer; add one that is named like the other answers, or remove it"});
        }
    }
    if (!others.faults.empty()) {
        throw InputError(others.faults);
    }
    const bool is_empty = others.tests.empty();
    return {.tests = std::move(others.tests), .has_usual_names = is_empty};
}

fs::path resolved(const fs::path& file) {
    return !file.empty() && fs::is_symlink(file) ? real_path(file) : file;
}

/// The samples first, and then by name.
void sort_tests(std::vector<Test>& tests) {
    std::ranges::sort(tests, [](const Test& left, const Test& right) {
        const bool left_is_sample = is_sample(left.name);
        return left_is_sample != is_sample(right.name) ? left_is_sample
                                                       : naturally_before(left.name, right.name);
    });
}

}  // namespace

std::vector<fs::path> files_beneath(const fs::path& folder) {
    std::vector<fs::path> files;
    collect(folder, 0, files);
    return files;
}

FolderTests read_tests(const fs::path& folder, Answers answers) {
    FolderTests found = choose_naming(folder, answers);
    for (Test& test : found.tests) {
        test.input = resolved(test.input);
        test.answer = resolved(test.answer);
    }
    sort_tests(found.tests);
    return found;
}

bool is_public(const Test& test) {
    return test.is_public.value_or(is_sample(test.name));
}

bool is_sample(std::string_view test_name) {
    const std::string name = lowercase(test_name);
    return name.starts_with("sample/") || name.starts_with("samples/");
}

}  // namespace judge
