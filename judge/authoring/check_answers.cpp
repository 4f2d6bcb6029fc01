#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <mutex>

#include "judge/authoring/checks.hpp"
#include "judge/authoring/drafts.hpp"
#include "judge/checkers/compare.hpp"
#include "judge/checkers/decimals.hpp"
#include "judge/checkers/pasted_answer.hpp"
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

constexpr const char* holds_typed_input =
    "this answer also holds the typed input, as if it was copied from a terminal; keep only what the program "
    "prints";

/// What the answer holds besides the reference's, if that explains why they differ; else empty.
std::string surplus_in_answer(const ProblemPrograms& programs, const TestData& data,
                              const Descriptor& output) {
    const Comparison by_words{.kind = Comparison::Kind::tokens};
    if (const std::optional<PastedAnswer> pasted = as_pasted(data.answer.read_all(), data.input.read_all());
        pasted && (!compare(by_words, memory_file(pasted->as_printed), output) ||
                   !compare(by_words, memory_file(pasted->without_prompts), output))) {
        return holds_typed_input;
    }
    const bool holds_prompt =
        programs.problem().ignored.contains(MinorFault::prompts) &&
        !compare(by_words, data.answer, programs.reference().output({}, data.input, "on " + data.name));
    return holds_prompt
               ? "this answer holds the reference's prompt, so a program with another prompt would fail; "
                 "take the prompt out, or run 'judge generate'"
               : "";
}

/// What can be told from the answers alone.
void check_answer_files(Verifier& verifier) {
    const Problem& problem = verifier.problem;
    const Comparison& comparison = problem.comparison;
    bool looks_for_integers = comparison.kind == Comparison::Kind::floats && !comparison.exact_integers;
    bool are_pasted = problem.reference.empty() && problem.ignored.contains(MinorFault::prompts);
    for (auto test = problem.tests.begin(); test != problem.tests.end() && (looks_for_integers || are_pasted);
         ++test) {
        if (!test->is_plain()) {
            are_pasted = false;
            continue;
        }
        const TestData data = verifier.programs.open_test(*test, 0);
        const std::string answer = data.answer.read_all();
        are_pasted = are_pasted && as_pasted(answer, data.input.read_all());
        for (const std::string& word :
             looks_for_integers ? split_words(answer) : std::vector<std::string>()) {
            if (is_integer(word) && std::abs(to_number(word).value_or(0)) * comparison.tolerance >= 1) {
                verifier.warn(
                    problem.origin,
                    fmt::format("the tolerance also accepts a number that is 1 away from {} in the answer to "
                                "{}; add 'integers: exact' to the checker, or 'integers: tolerant'",
                                word, test->name));
                looks_for_integers = false;
                break;
            }
        }
    }
    if (are_pasted) {
        verifier.warn(problem.tests.front().answer, holds_typed_input);
    }
}

}  // namespace

void check_answers(Verifier& verifier) {
    const Problem& problem = verifier.problem;
    check_answer_files(verifier);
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
        if (!test.is_plain() || verifier.has_error_in(test.input)) {
            return;
        }
        const TestData data = verifier.programs.open_test(test, 0);
        const auto run_reference = [&] {
            return verifier.programs.answer_to(data.input, "on " + display_path(test.input));
        };
        const Descriptor output = run_reference();
        const std::optional<std::string> fault = fault_in(verifier, data, output);
        if (!fault) {
            if (index == 0 && problem.ignored.contains(MinorFault::prompts) &&
                verifier.programs.without_likely_prompts(output, data.input) != output.read_all()) {
                verifier.warn(problem.reference,
                              "the answers hold text that looks like a prompt of this reference; if it is "
                              "one, take it out of the reference");
            }
            return;
        }
        if (const std::string surplus = surplus_in_answer(verifier.programs, data, output);
            !surplus.empty()) {
            verifier.error(test.answer, surplus);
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
