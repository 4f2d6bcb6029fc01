#pragma once

#include "judge/grading/pace.hpp"
#include "judge/grading/toolbox.hpp"

namespace judge {

/// Gives `problem`, which is that of `tools`, the time limit that its example submissions call for. What is
/// measured is kept in `cache`, unless that is empty, so that every later run has the same limit. Throws
/// InputError if no example can say, and HostError.
void infer_time_limit(Toolbox& tools, Problem& problem, const Pace& pace, const fs::path& cache);

}  // namespace judge
