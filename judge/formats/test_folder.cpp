#include "judge/formats/test_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

constexpr int deepest = 8;

/// Keyed by test name, then by lowercase extension.
using Found = std::map<std::string, std::map<std::string, fs::path>>;

void collect(const fs::path& folder, const std::string& prefix, Found& found) {
    if (std::ranges::count(prefix, '/') > deepest) {
        throw InputError(
            folder, fmt::format("folders are nested more than {} deep here; look for links that form a loop",
                                deepest));
    }
    for (const fs::path& entry : visible_entries(folder)) {
        std::error_code error;
        // Editors on Windows add ".txt" to names that they do not know.
        const fs::path name =
            lowercase(entry.extension().native()) == ".txt" ? entry.stem() : entry.filename();
        const std::string extension = lowercase(name.extension().native());
        if (fs::is_directory(entry, error)) {
            collect(entry, prefix + entry.filename().native() + "/", found);
        } else if (extension == ".in" || extension == ".ans" || extension == ".out") {
            if (!fs::is_regular_file(entry, error)) {
                throw InputError(
                    entry, "this test file is a broken link or not a regular file; replace or remove it");
            }
            const auto [other, is_new] = found[prefix + name.stem().native()].emplace(extension, entry);
            if (!is_new) {
                throw InputError(
                    entry,
                    fmt::format("this file and {} have the same role in one test; remove one of the two",
                                other->second.filename().native()));
            }
        }
    }
}

fs::path resolved(const fs::path& file) {
    return !file.empty() && fs::is_symlink(file) ? real_path(file) : file;
}

}  // namespace

std::vector<Test> read_tests(const fs::path& folder) {
    Found found;
    collect(folder, "", found);

    std::vector<Test> tests;
    std::vector<Diagnostic> orphans;
    for (auto& [name, files] : found) {
        const fs::path answer = files.contains(".ans") ? files[".ans"] : files[".out"];
        if (files.contains(".in")) {
            tests.push_back({.name = name, .input = resolved(files[".in"]), .answer = resolved(answer)});
        } else if (answer.filename() != "a.out") {
            orphans.push_back({.file = answer,
                               .message = fmt::format("this answer has no input; add {}.in, or remove it",
                                                      fs::path(name).filename().native())});
        }
    }
    if (!orphans.empty()) {
        throw InputError(orphans);
    }
    std::ranges::sort(tests, [](const Test& left, const Test& right) {
        const bool left_is_sample = is_sample(left.name);
        return left_is_sample != is_sample(right.name) ? left_is_sample
                                                       : naturally_before(left.name, right.name);
    });
    return tests;
}

bool is_public(const Test& test) {
    return test.is_public.value_or(is_sample(test.name));
}

bool is_sample(std::string_view test_name) {
    const std::string name = lowercase(test_name);
    return name.starts_with("sample/") || name.starts_with("samples/");
}

}  // namespace judge
