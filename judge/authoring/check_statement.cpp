#include <fmt/format.h>

#include <algorithm>

#include "judge/authoring/checks.hpp"
#include "judge/authoring/plain_features.hpp"
#include "judge/checkers/compare.hpp"
#include "judge/formats/statement_samples.hpp"
#include "judge/formats/test_folder.hpp"
#include "judge/grading/test_files.hpp"
#include "judge/grading/test_runner.hpp"

namespace judge {
namespace {

void check_output(Verifier& verifier, const StatementSample& shown, const Test& test) {
    const TestData data = verifier.programs.open_test(test, 0);
    const Descriptor output = memory_file(shown.output);
    // Markdown cannot show trailing blanks, which an exact comparison would want.
    if (compare({}, data.answer, output) && !verifier.programs.check(data, output).is_accepted) {
        verifier.error(
            verifier.problem.statement,
            fmt::format("this sample output does not match {}; fix the one that is wrong",
                        !test.is_plain()
                            ? test.name
                            : display_path(test.answer.empty() ? verifier.problem.reference : test.answer)),
            shown.output_line);
    }
}

}  // namespace

void check_statement(Verifier& verifier) {
    const Problem& problem = verifier.problem;
    if (problem.statement.empty()) {
        verifier.warn(problem.origin,
                      fmt::format("there is no statement; add {}.md next to the spec", problem.id));
        return;
    }
    if (problem.comparison.has_interaction()) {
        return;  // Its samples are transcripts, which no file holds.
    }
    const Problem all_samples = problem.keeping([](const Test& test) { return is_sample(test.name); });
    if (!has_plain_inputs(all_samples) || (all_samples.tests.empty() && !has_plain_inputs(problem))) {
        return;  // A statement shows calls and command lines in its own way.
    }
    const std::vector<Test> samples = without_source_tests(all_samples).tests;
    std::set<std::string> accounted_for;
    std::size_t number = 0;
    for (const StatementSample& shown : find_samples(read_statement(problem))) {
        const auto test = std::ranges::find_if(samples, [&](const Test& sample) {
            return !compare({}, open_input(sample), memory_file(shown.input));
        });
        if (test != samples.end()) {
            accounted_for.insert(test->name);
            check_output(verifier, shown, *test);
        } else if (number < samples.size()) {
            accounted_for.insert(samples[number].name);
            verifier.error(problem.statement,
                           fmt::format("this sample input differs from {}; fix the one that is wrong",
                                       place_of_input(samples[number])),
                           shown.input_line);
        } else {
            verifier.error(problem.statement,
                           fmt::format("this sample input has no test file; add it to {}",
                                       display_path(problem.tests_folder / "sample")),
                           shown.input_line);
        }
        ++number;
    }
    for (const Test& sample : samples) {
        if (!accounted_for.contains(sample.name)) {
            verifier.warn(problem.statement,
                          fmt::format("the statement does not show {}; add a heading 'Sample', with code "
                                      "blocks after 'Input:' and 'Output:'",
                                      place_of_input(sample)));
        }
    }
}

}  // namespace judge
