#pragma once

#include "judge/grading/prepared_problem.hpp"

namespace judge {

/// Judges one program in turns of limited time, and keeps the results from turn to turn. The first turn gives
/// up a group whose first tests time out, so that one endless loop does not keep the other groups from
/// running.
class BudgetedJudging {
public:
    BudgetedJudging(PreparedProblem problem, Program program, std::size_t jobs)
        : problem_(std::move(problem)), program_(std::move(program)), jobs_(jobs) {}

    void take_turn(Duration time);

    /// Whether the tests that were not run could not change the score.
    [[nodiscard]] bool is_final() const;

    /// A test that was not run has no points.
    [[nodiscard]] Judgement judgement() const;

    [[nodiscard]] const PreparedProblem& prepared() const { return problem_; }

private:
    [[nodiscard]] bool has_run_all() const;
    [[nodiscard]] Judgement with_the_rest_as(Cause cause) const;

    PreparedProblem problem_;
    Program program_;
    std::size_t jobs_;
    std::size_t turns_ = 0;
    KnownResults known_;
    std::optional<Judgement> judgement_;  ///< Of the last turn that was not cut short.
};

}  // namespace judge
