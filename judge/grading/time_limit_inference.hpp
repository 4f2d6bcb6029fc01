#pragma once

#include "judge/grading/job_pool.hpp"
#include "judge/grading/prepared_problem.hpp"

namespace judge {

/// The problem with the time limit that its example submissions call for. The measurement is kept in `cache`,
/// unless that is empty. Throws InputError if no example can be timed, and HostError.
Problem with_inferred_time_limit(const PreparedProblem& prepared, const JobPool& pool, const fs::path& cache);

}  // namespace judge
