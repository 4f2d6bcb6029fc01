#include "judge/feedback/student_view.hpp"

#include <utility>

#include "judge/formats/test_folder.hpp"

namespace judge {

StudentView view_for_student(Judgement judgement, const Problem& problem) {
    const Reveal reveal = problem.reveal;
    std::vector<TestResult> tests = std::exchange(judgement.tests, {});
    judgement.groups.clear();
    StudentView view{.judgement = std::move(judgement), .tests = tests.size()};
    if (view.judgement.verdict == Verdict::compile_error) {
        return view;
    }
    // Our own failures quote tests and the problem's programs.
    view.judgement.message.clear();
    view.judgement.faulty_file.clear();
    if (view.judgement.verdict == Verdict::judge_error) {
        return view;
    }

    bool may_reveal = reveal != Reveal::none;
    for (std::size_t index = 0; index < tests.size(); ++index) {
        TestResult& test = tests[index];
        const bool is_open = is_public(problem.tests[index]);
        if (test.share() == 1) {
            ++view.passed;
        } else if (test.verdict() != Verdict::skipped && (is_open || may_reveal)) {
            may_reveal = reveal == Reveal::all || (may_reveal && is_open);
            test.remarks.for_staff.clear();
            if (test.evidence && test.evidence->transcript) {
                test.evidence->input = {};  // It is the interactor's own.
            }
            view.open.push_back({.number = index + 1, .result = std::move(test)});
        } else {
            view.secret.push_back(
                {.number = index + 1,
                 .verdict = test.verdict(),
                 .waits_for_others = test.verdict() == Verdict::skipped && test.cause != Cause::budget_spent,
                 .diagnosis = test.diagnosis,
                 .hint = test.hint,
                 .title = test.title});
        }
    }
    return view;
}

}  // namespace judge
