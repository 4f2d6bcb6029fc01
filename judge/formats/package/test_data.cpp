#include "judge/formats/package/test_data.hpp"

#include <fmt/format.h>

#include "judge/base/words.hpp"
#include "judge/formats/package/files.hpp"
#include "judge/formats/test_folder.hpp"
#include "judge/model/token_rules.hpp"

namespace judge::package {
namespace {

constexpr std::string_view invalid_input_folders = "invalid_input invalid_inputs";
constexpr std::string_view output_folders = "invalid_output invalid_outputs valid_output valid_outputs bad";

fs::path with_extension(fs::path path, const char* extension) {
    return path.replace_extension(extension);
}

class DataReader {
public:
    explicit DataReader(Problem& problem) : problem_(problem) {}

    DataNode read_folder(const fs::path& folder, const Inherited& inherited, std::vector<Test>& tests) {
        constexpr std::ptrdiff_t deepest = 32;
        const fs::path name = folder.lexically_relative(problem_.tests_folder);
        if (std::distance(name.begin(), name.end()) > deepest) {
            throw InputError(folder, "folders are nested too deeply here; look for links that form a loop");
        }
        DataNode node{.name = name, .settings = read_group_settings(folder, inherited, problem_)};
        for (const fs::path& entry : entries_in(folder)) {
            if (fs::is_directory(entry) && entry.extension() != ".files") {
                node.parts.push_back(read_folder(entry, node.settings, tests));
            } else if (entry.extension() == ".in") {
                node.parts.push_back(read_case(entry, node.settings, tests));
            } else if (entry.extension() == ".ans" && !fs::exists(with_extension(entry, ".in"))) {
                problem_.warnings.push_back(
                    {.file = entry,
                     .message = "this answer has no input, so it is not a test; add an input, or remove it"});
            }
        }
        return node;
    }

private:
    DataNode read_case(const fs::path& input, const Inherited& inherited, std::vector<Test>& tests) {
        const fs::path stem = with_extension(input, "");
        DataNode node{.name = stem.lexically_relative(problem_.tests_folder),
                      .test = tests.size(),
                      .settings = read_case_settings(stem, inherited, problem_)};
        tests.push_back({.name = node.name,
                         .input = input,
                         .answer = with_extension(input, ".ans"),
                         .hint = node.settings.hint,
                         .options = node.settings.options,
                         .is_public = node.settings.full_feedback});
        return node;
    }

    Problem& problem_;
};

void require_whole(const Problem& problem) {
    std::vector<Diagnostic> faults;
    for (const Test& test : problem.tests) {
        if (!fs::is_regular_file(test.answer)) {
            faults.push_back({.file = test.input,
                              .message = fmt::format("this input has no answer; add {}, which may be empty",
                                                     test.answer.filename().native())});
        }
        try {
            if (problem.comparison.is_built_in()) {
                [[maybe_unused]] const TokenRules rules(problem.comparison_for(test.options).arguments);
            }
        } catch (const ValueError& error) {
            throw InputError(test.input, fmt::format("in the flags for this test: {}", error.what()));
        }
    }
    if (problem.tests.empty()) {
        faults.push_back(
            {.file = problem.tests_folder,
             .message =
                 "there are no tests in sample/ or secret/; if the package has generators, run them first"});
    }
    if (!faults.empty()) {
        throw InputError(faults);
    }
}

/// What the statement shows as a sample's output has to be right.
void add_sample_outputs(const Problem& problem, std::vector<ValidatorTest>& validator_tests) {
    for (const Test& test : problem.tests) {
        const fs::path output = with_extension(test.input, ".out");
        if (is_sample(test.name) &&
            (fs::exists(output) || !fs::exists(test.answer.native() + ".statement"))) {
            validator_tests.push_back(
                {.test = test, .output = fs::exists(output) ? output : test.answer, .must_pass = true});
        }
    }
}

}  // namespace

DataNode read_test_data(Problem& problem) {
    DataNode root{.name = "data", .settings = read_group_settings(problem.tests_folder, {}, problem)};
    for (const fs::path& entry : entries_in(problem.tests_folder)) {
        const std::string name = entry.filename();
        if (name == "sample" || name == "secret") {
            root.parts.push_back(DataReader(problem).read_folder(entry, root.settings, problem.tests));
        } else if (entry.extension() == ".in" ||
                   (fs::is_directory(entry) && !is_one_of(name, invalid_input_folders) &&
                    !is_one_of(name, output_folders))) {
            problem.unsupported.push_back(
                {.file = entry, .message = "only sample/ and secret/ hold tests, so this is not used"});
        }
    }
    require_whole(problem);
    return root;
}

std::vector<ValidatorTest> read_validator_tests(const DataNode& data, const Metadata& metadata,
                                                Problem& problem) {
    std::vector<ValidatorTest> validator_tests;
    if (!metadata.is_legacy && !problem.comparison.has_interaction()) {
        add_sample_outputs(problem, validator_tests);
    }
    for (const fs::path& folder : entries_in(problem.tests_folder)) {
        const std::string name = folder.filename();
        std::vector<Test> cases;
        if (is_one_of(name, invalid_input_folders) || is_one_of(name, output_folders)) {
            DataReader(problem).read_folder(folder, data.settings, cases);
        }
        for (const Test& test : cases) {
            const fs::path output = with_extension(test.input, ".out");
            if (is_one_of(name, invalid_input_folders) || (name == "bad" && !fs::exists(test.answer))) {
                validator_tests.push_back({.test = test});
            } else if (fs::exists(output) && fs::exists(test.answer) &&
                       problem.comparison.interactor.empty()) {
                validator_tests.push_back(
                    {.test = test, .output = output, .must_pass = name.starts_with("valid")});
            } else {
                problem.unsupported.push_back(
                    {.file = test.input,
                     .message =
                         "this test needs a .ans file, a .out file and a problem that is not interactive"});
            }
        }
    }
    return validator_tests;
}

}  // namespace judge::package
