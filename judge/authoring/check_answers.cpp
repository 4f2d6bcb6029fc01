#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "judge/authoring/checks.hpp"
#include "judge/authoring/drafts.hpp"
#include "judge/checkers/compare.hpp"
#include "judge/feedback/explain.hpp"
#include "judge/grading/test_runner.hpp"

namespace judge {
namespace {

/// A checker may never read the answer, or take any output that is as good. So the answer must pass as an
/// output too, against what the reference prints.
bool passes_as_output(const ProblemPrograms& programs, const TestData& data, const Descriptor& output) try {
    const TestData reversed{.name = data.name,
                            .input = memory_file(data.input.read_all()),
                            .answer = memory_file(output.read_all())};
    return programs.check(reversed, data.answer).is_accepted;
} catch (const ProblemError&) {
    return false;
}

/// What is wrong with the reference's output, if anything is.
std::optional<std::string> fault_in(Verifier& verifier, const TestData& data, const Descriptor& output) {
    CheckResult check_result = verifier.programs.check(data, output);
    if (check_result.is_accepted && !verifier.problem.comparison.program.empty()) {
        const std::optional<Difference> difference =
            compare({.kind = Comparison::Kind::tokens}, data.answer, output);
        const bool is_generated = std::ranges::count(verifier.problem.recipes, data.name, &Recipe::test) > 0;
        if (difference && (is_generated || !passes_as_output(verifier.programs, data, output))) {
            check_result.difference = difference;
        }
    }
    if (check_result.is_accepted && !check_result.difference) {
        return std::nullopt;
    }
    TestResult result{.cause = Cause::wrong_output};
    result.remarks = check_result.remarks;
    result.evidence = collect_evidence(data, output, check_result.difference);
    return explain(result, {}) + "\n" + check_result.remarks.for_staff;
}

}  // namespace

void check_answers(Verifier& verifier) {
    const Problem& problem = verifier.problem;
    if (problem.reference.empty()) {
        verifier.warn(problem.origin,
                      fmt::format("nothing checks that the answers are right; add reference/{}/solution.*",
                                  problem.id));
        return;
    }
    if (problem.comparison.has_interaction()) {
        return;  // The reference is judged among the solutions.
    }
    std::once_flag waited;
    verifier.for_each("checking answers", problem.tests.size(), [&](std::size_t index) {
        const Test& test = problem.tests[index];
        if (verifier.has_error_in(test.input)) {
            return;
        }
        const TestData data = verifier.programs.open_test(test, 0);
        const auto run_reference = [&] {
            return verifier.programs.reference().output({}, data.input, "on " + display_path(test.input));
        };
        const Descriptor output = run_reference();
        const std::optional<std::string> fault = fault_in(verifier, data, output);
        if (!fault) {
            return;
        }
        std::call_once(waited, wait_for_the_next_second);
        require_repeatable(problem.reference, test.name, output, run_reference());
        verifier.error(
            test.answer.empty() ? problem.reference : test.answer,
            fmt::format("the reference, {}, disagrees with the answer to {}; fix the one that is wrong\n{}",
                        problem.reference.filename().native(), test.name, *fault));
    });
}

}  // namespace judge
