#include "judge/grading/budgeted_judging.hpp"

#include <algorithm>
#include <mutex>

#include "judge/base/alarm.hpp"
#include "judge/base/interrupt.hpp"

namespace judge {

void BudgetedJudging::take_turn(Duration time) {
    const Alarm alarm(time);
    std::mutex mutex;
    const JudgingOptions options{.jobs = jobs_,
                                 .known = known_,
                                 .resumes = true,
                                 .shortcuts = {.after_timeouts = turns_++ == 0},
                                 .investigates = true,
                                 .on_run =
                                     [&](std::size_t test, const TestRun& run) {
                                         const std::scoped_lock lock(mutex);
                                         known_[test] = run.result;
                                     },
                                 .stop = alarm.token()};
    try {
        judgement_ = problem_.judge(program_, options);
    } catch (const Cancelled&) {
        return;  // What it finished is in known_.
    }
}

bool BudgetedJudging::has_run_all() const {
    return judgement_ && (!judgement_->score || std::ranges::count(judgement_->tests, Cause::group_timed_out,
                                                                   &TestResult::cause) == 0);
}

bool BudgetedJudging::is_final() const {
    if (has_run_all()) {
        return true;
    }
    // Only a whole turn finds out that the toolchain is broken, or that the program does better without its
    // data.
    const bool can_trust_failures =
        judgement_ || std::ranges::any_of(known_, [](const auto& each) { return each.second.share() > 0; });
    return can_trust_failures && program_.data_files.empty() && !problem_.problem().score_tree &&
           with_the_rest_as(Cause::right_output).score == with_the_rest_as(Cause::budget_spent).score;
}

Judgement BudgetedJudging::judgement() const {
    if (judgement_ && has_run_all()) {
        return *judgement_;
    }
    const Judgement so_far = with_the_rest_as(Cause::budget_spent);
    return judgement_ && judgement_->score >= so_far.score ? *judgement_ : so_far;
}

Judgement BudgetedJudging::with_the_rest_as(Cause cause) const {
    JudgingOptions options{.known = known_};
    const std::vector<Test>& tests = problem_.problem().tests;
    for (std::size_t test = 0; test < tests.size(); ++test) {
        options.known.try_emplace(test, TestResult{.name = tests[test].name, .cause = cause});
    }
    return problem_.judge(program_, options);
}

}  // namespace judge
