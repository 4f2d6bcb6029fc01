#include "judge/formats/case_files.hpp"

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/formats/cases.hpp"

namespace judge {
namespace {

constexpr int case_format = 1;

/// The ICPC format gives a test these too. They have no meaning outside a package.
constexpr std::string_view icpc_test_keys =
    "description full_feedback input_validator_args output_validator_args input_visualizer_args "
    "output_visualizer_args";

bool has_sibling(const fs::path& file, std::string_view extensions) {
    return std::ranges::any_of(split_words(extensions), [&](const std::string& extension) {
        return fs::exists(fs::path(file).replace_extension(extension));
    });
}

/// Perhaps misspelt.
bool is_like_one_of(const std::string& key, const std::vector<std::string>& keys) {
    return std::ranges::count(keys, key) > 0 || suggest(key, keys).starts_with("did you mean");
}

/// Going by its place and its name.
bool stands_for_a_test(const fs::path& file) {
    const std::string stem = lowercase(file.stem().native());
    const auto holds_tests = [](const fs::path& folder) {
        return is_one_of(lowercase(folder.filename().native()), "sample samples secret");
    };
    return has_sibling(file, ".in .ans .out .files") || is_digit(stem.back()) ||
           (!is_one_of(stem, "config testdata test_group") &&
            (holds_tests(file.parent_path()) || holds_tests(file.parent_path().parent_path())));
}

}  // namespace

bool is_case_file(const fs::path& file) try {
    const yaml::Node map = yaml::Document::load(file).root();
    const auto has_any = [&](std::string_view keys) {
        return std::ranges::any_of(map.children,
                                   [&](const yaml::Node& entry) { return is_one_of(entry.key, keys); });
    };
    if (map.kind != yaml::Node::Kind::map ||
        has_any("cases checker languages limits problems reference tests")) {
        return false;
    }
    const auto is_of_a_case = [keys = case_keys()](const yaml::Node& entry) {
        return is_like_one_of(entry.key, keys) || is_one_of(entry.key, icpc_test_keys) ||
               entry.key == "format";
    };
    return has_any("call stdout stderr writes") ||
           (stands_for_a_test(file) &&
            (has_any("args input files exit") || std::ranges::all_of(map.children, is_of_a_case)));
} catch (const InputError&) {
    return stands_for_a_test(file);  // Reading it will say what is wrong.
}

void read_case_files(Problem& problem) {
    std::vector<Diagnostic> faults;
    for (Test& test : problem.tests) {
        if (test.is_plain() || test.written_in == test.options.files) {
            continue;
        }
        try {
            yaml::Document document = yaml::Document::load(test.written_in);
            document.require_format(case_format);
            NamedFiles files(document, problem);
            yaml::Node map = document.root();
            std::erase_if(map.children, [](const yaml::Node& entry) {
                return entry.key == "format" || is_one_of(entry.key, icpc_test_keys);
            });
            read_case(map, test, document, files);
            document.finish();
        } catch (const InputError& error) {
            std::ranges::copy(error.diagnostics(), std::back_inserter(faults));
        }
    }
    if (!faults.empty()) {
        throw InputError(faults);
    }
}

}  // namespace judge
