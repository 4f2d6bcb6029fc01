// How far a time limit should lie from the solutions on either side. The factors are the ICPC format's
// defaults.
#pragma once

#include <optional>

#include "judge/model/problem.hpp"

namespace judge {

/// The limit is at least this many times what an accepted solution needs.
constexpr double accepted_margin = 2;

/// A solution that is too slow needs more than this many times the limit.
constexpr double too_slow_margin = 1.5;

/// A round limit that keeps both margins, with some to spare if it can; nothing if there is none.
/// `fastest_too_slow` is known only if such a solution was seen to finish.
std::optional<Duration> suggest_time_limit(Duration slowest_accepted,
                                           std::optional<Duration> fastest_too_slow);

/// With every time limit multiplied by `factor`.
Problem with_more_time(Problem problem, double factor);

}  // namespace judge
