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

}  // namespace

bool is_case_file(const fs::path& file) try {
    const bool is_beside_test = has_sibling(file, ".in .ans .out .files");
    if (!is_beside_test && is_one_of(lowercase(file.stem().native()),
                                     "init config problem task data testdata test_group generators")) {
        return false;
    }
    const std::vector<std::string> keys = case_keys();
    return std::ranges::any_of(yaml::Document::load(file).root().children, [&](const yaml::Node& entry) {
        return is_beside_test ? std::ranges::count(keys, entry.key) > 0 ||
                                    suggest(entry.key, keys).starts_with("did you mean")
                              : is_one_of(entry.key, "args call stdout stderr writes exit lint banned");
    });
} catch (const InputError&) {
    return has_sibling(file, ".in .ans .out .files");  // Reading it will say what is wrong.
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
