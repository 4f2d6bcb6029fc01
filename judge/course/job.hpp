#pragma once

#include "judge/grading/prepared_problem.hpp"

namespace judge {

/// All that it takes to judge one program of a class, besides its problem. It can travel to a worker.
struct Job {
    Program program;
    KnownResults known;
    std::string known_with;  ///< The toolchain that gave `known`.
    std::string known_at;    ///< And the isolation level.
};

/// The same on every machine. `toolchain` is the version of the program's language here.
Judgement judge_job(const PreparedProblem& problem, Job job, const std::string& toolchain,
                    std::atomic<std::size_t>& idle_jobs);

}  // namespace judge
