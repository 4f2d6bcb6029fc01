#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/grading/engine.hpp"
#include "judge/grading/job_pool.hpp"

namespace judge {

enum class CiService : std::uint8_t { github, gitlab };

struct NewProblemRequest {
    std::string id;
    fs::path course;
    std::string language;
    std::optional<CiService> ci;
    std::string judge_url;  ///< Where the workflow gets judge.
};

struct NewProblem {
    std::string id;
    fs::path tests_folder;
    bool was_there = false;  ///< Then only the workflow is new.
    std::size_t tests = 0;
    std::vector<fs::path> files;       ///< Besides the tests.
    std::vector<fs::path> left_alone;  ///< A workflow that was there already, and is different.
};

/// Writes a small valid problem with its tests. Throws InputError if the order cannot be met, and HostError
/// if its language does not work here; either way nothing is written.
NewProblem start_problem(const Engine& engine, const NewProblemRequest& request, const JobPool& pool);

}  // namespace judge
