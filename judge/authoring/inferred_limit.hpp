#pragma once

#include "judge/grading/pace.hpp"
#include "judge/grading/problem_programs.hpp"

namespace judge {

/// Gives `problem`, which is that of `programs`, the time limit that its example submissions call for. What
/// is measured is kept in `cache`, unless that is empty, so that every later run has the same limit. Throws
/// InputError if no example can say, and HostError.
void infer_time_limit(ProblemPrograms& programs, Problem& problem, const JobPool& pool,
                      const fs::path& cache);

}  // namespace judge
