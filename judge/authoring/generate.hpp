#pragma once

#include <cstddef>
#include <string>

#include "judge/authoring/generated_files.hpp"
#include "judge/grading/engine.hpp"
#include "judge/grading/job_pool.hpp"

namespace judge {

struct Generated {
    std::string problem;
    fs::path folder;
    std::size_t tests = 0;
    FileChanges files;
};

/// Makes every test in the problem's `generate` list. Nothing on disk changes unless all of them could be
/// made. Throws ProblemError if one of the problem's programs fails, and InputError if one is missing or a
/// hand-written file is in the way.
Generated generate_tests(const Engine& engine, const Problem& problem, const JobPool& pool);

}  // namespace judge
