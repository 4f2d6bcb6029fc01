#pragma once

#include "judge/course/judge_backend.hpp"

namespace judge {

/// Has `backend` judge the works that are ready: each distinct program once, and only on the tests that
/// `results` has no valid result for. Returns how many programs had to be compiled or run.
std::size_t judge_class(std::vector<StudentWork>& works, JudgeBackend& backend, const ClassResults& results,
                        const JobPool& pool);

}  // namespace judge
