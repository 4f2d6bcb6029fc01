// Judging and timing one example submission.
#pragma once

#include <optional>

#include "judge/grading/prepared_problem.hpp"

namespace judge {

struct ExampleRun {
    ExampleSubmission example;
    Judgement judgement;
    std::optional<std::string>
        unmet;                ///< The first expectation that it does not meet, in words that follow "this".
    std::string not_checked;  ///< Why it was not judged, if it was not.

    bool has_whole_score = false;          ///< Judging did not stop at a failure.
    std::optional<double> tolerance_used;  ///< The most on a test that it passed, from 0 to 1.

    Duration limit{};     ///< Its language's.
    Duration must_fit{};  ///< What it needs on the slowest test on which it must fit the limit.
    std::optional<Duration>
        not_slow_enough;  ///< What it needs, if it must exceed the limit by more than it does.

    [[nodiscard]] bool is_as_expected() const { return judgement.score && !unmet; }
};

/// Nothing else should run while such an example is judged.
bool is_timed(const ExampleSubmission& example);

ExampleRun run_example(const PreparedProblem& problem, const ExampleSubmission& example, std::size_t jobs);

}  // namespace judge
