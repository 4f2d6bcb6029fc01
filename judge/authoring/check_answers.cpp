#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "judge/authoring/checks.hpp"
#include "judge/authoring/drafts.hpp"
#include "judge/checkers/compare.hpp"
#include "judge/feedback/explain.hpp"
#include "judge/grading/examiner.hpp"

namespace judge {
namespace {

/// A checker may never read the answer, or take any output that is as good. So the answer must pass as an
/// output too, against what the reference prints.
bool passes_as_output(Toolbox& tools, const Question& question, const Descriptor& output) try {
    const Question reversed{.name = question.name,
                            .input = memory_file(question.input.read_all()),
                            .answer = memory_file(output.read_all())};
    return tools.check(reversed, question.answer).is_accepted;
} catch (const ProblemError&) {
    return false;
}

/// What is wrong with the reference's output, if anything is.
std::optional<std::string> fault_in(Audit& audit, const Question& question, const Descriptor& output) {
    Ruling ruling = audit.tools.check(question, output);
    if (ruling.is_accepted && !audit.problem.comparison.program.empty()) {
        const std::optional<Difference> difference =
            compare({.kind = Comparison::Kind::tokens}, question.answer, output);
        const bool is_generated = std::ranges::count(audit.problem.recipes, question.name, &Recipe::test) > 0;
        if (difference && (is_generated || !passes_as_output(audit.tools, question, output))) {
            ruling.difference = difference;
        }
    }
    if (ruling.is_accepted && !ruling.difference) {
        return std::nullopt;
    }
    TestResult result{.cause = Cause::wrong_output};
    result.remarks = ruling.remarks;
    result.evidence = gather_evidence(question, output, ruling.difference);
    return explain(result, {}) + "\n" + ruling.remarks.for_staff;
}

}  // namespace

void check_answers(Audit& audit) {
    const Problem& problem = audit.problem;
    if (problem.reference.empty()) {
        audit.warn(problem.origin,
                   fmt::format("nothing checks that the answers are right; add reference/{}/solution.*",
                               problem.id));
        return;
    }
    if (problem.comparison.is_dialogue()) {
        return;  // The reference is judged among the solutions.
    }
    std::once_flag waited;
    audit.for_each("checking answers", problem.tests.size(), [&](std::size_t index) {
        const Test& test = problem.tests[index];
        if (audit.has_error_in(test.input)) {
            return;
        }
        const Question question = audit.tools.open_test(test, 0);
        const auto run_reference = [&] {
            return audit.tools.reference().output({}, question.input, "on " + display_path(test.input));
        };
        const Descriptor output = run_reference();
        const std::optional<std::string> fault = fault_in(audit, question, output);
        if (!fault) {
            return;
        }
        std::call_once(waited, wait_for_the_next_second);
        require_repeatable(problem.reference, test.name, output, run_reference());
        audit.error(
            test.answer.empty() ? problem.reference : test.answer,
            fmt::format("the reference, {}, disagrees with the answer to {}; mend whichever is wrong\n{}",
                        problem.reference.filename().native(), test.name, *fault));
    });
}

}  // namespace judge
