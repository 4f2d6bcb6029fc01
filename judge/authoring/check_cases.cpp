#include <fmt/format.h>

#include "judge/authoring/checks.hpp"
#include "judge/base/words.hpp"
#include "judge/feedback/explain.hpp"
#include "judge/submission/read_problem_program.hpp"

namespace judge {

void check_cases(Verifier& verifier) {
    const Problem& problem = verifier.problem;
    if (problem.reference.empty() || problem.comparison.has_interaction() ||
        verifier.has_error_in(problem.reference)) {
        return;
    }
    // Unit tests have run on the reference when they were listed.
    Problem cases = problem.keeping(
        [](const Test& test) { return !test.is_plain() && test.stimulus.kind != Stimulus::Kind::unit_test; });
    verifier.for_each("running the reference", cases.tests.size(),
                      [&](std::size_t index) { verifier.programs.open_test(cases.tests[index], 0); });
    cases =
        cases.keeping([&](const Test& test) { return !verifier.has_error_in(test.written_in, test.line); });
    if (cases.tests.empty()) {
        return;
    }
    for (Group& group : cases.groups) {
        group.needs.clear();
    }
    const Judgement judgement = verifier.prepared.adjusted(cases).judge(
        read_example({.path = problem.reference, .is_read_like_a_students = true},
                     verifier.programs.languages(), problem),
        {.jobs = verifier.pool.jobs});
    throw_if_judge_error(judgement);
    for (std::size_t index = 0; index < cases.tests.size(); ++index) {
        const Test& test = cases.tests[index];
        if (const TestResult& result = judgement.tests[index]; result.evidence) {
            const bool cannot_call = result.diagnosis == Diagnosis::missing_function;
            const std::string what =
                cannot_call ? "cannot make this call"
                            : fmt::format("{} {}",
                                          test.follows_reference()
                                              ? "does not do the same twice, or breaks a limit, on"
                                              : "fails",
                                          test.name);
            verifier.error(test.written_in,
                           fmt::format("the reference {}; fix the one that is wrong\n{}\n{}", what,
                                       cannot_call ? "" : explain(result, judgement.limits),
                                       trim(result.evidence->report + "\n" + result.evidence->errors)),
                           test.line);
        }
    }
}

}  // namespace judge
