// How far a time limit should lie from the solutions on either side.
#pragma once

#include <optional>

#include "judge/model/problem.hpp"

namespace judge {

/// A round limit that keeps both margins, with some to spare if it can; nothing if there is none.
/// `fastest_too_slow` is known only if such a solution was seen to finish.
std::optional<Duration> suggest_time_limit(Duration slowest_accepted,
                                           std::optional<Duration> fastest_too_slow,
                                           const Margins& margins = {});

/// With every time limit multiplied by `factor`.
Problem with_more_time(Problem problem, double factor);

}  // namespace judge
