// Scoring as a tree, for problems whose rules go beyond a list of groups.
#pragma once

#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "judge/base/paths.hpp"

namespace judge {

/// A test, or the rule that makes one result from those of several parts.
struct ScoreTree {
    enum class VerdictRule : std::uint8_t { first_error, worst_error, always_accept, last = always_accept };
    enum class ScoreRule : std::uint8_t { sum, mean, least, most, all_or_nothing, last = all_or_nothing };

    /// With `may_stop`, going on would change no score.
    enum class OnFailure : std::uint8_t { go_on, may_stop, stop, last = stop };

    std::string name;
    std::optional<std::size_t> test;
    std::vector<ScoreTree> parts;
    bool counts = true;  ///< Towards its parent's result.

    OnFailure on_failure = OnFailure::go_on;
    VerdictRule verdict_rule = VerdictRule::first_error;
    bool accepts_if_any = false;
    ScoreRule score_rule = ScoreRule::sum;
    fs::path grader;  ///< A program in place of those three rules.
    std::vector<std::string> grader_arguments;

    double accept_score = 0;  ///< For a test, or for all or nothing. Infinite where the checker gives it.
    double reject_score = 0;
    double lowest = -HUGE_VAL;
    double highest = HUGE_VAL;
    bool reaches_highest = false;  ///< Since a program gives the scores, nothing else says what the best is.

    /// May be infinite.
    [[nodiscard]] double best_score() const;

    [[nodiscard]] double combine(const std::vector<double>& scores) const;

    /// Calls `visit` on this and on all beneath it.
    void for_each(const std::function<void(ScoreTree&)>& visit);
};

}  // namespace judge
