#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/grading/engine.hpp"
#include "judge/grading/job_pool.hpp"

namespace judge {

enum class CiService : std::uint8_t { github, gitlab };

enum class ProblemKind : std::uint8_t { program, arguments, functions, unit_tests, contest };
constexpr std::array<std::string_view, 5> problem_kind_names = {"program", "arguments", "functions",
                                                                "unit-tests", "contest"};

struct NewProblemRequest {
    std::string id;
    fs::path course;
    std::string language;
    ProblemKind kind = ProblemKind::program;
    std::optional<CiService> ci;
    std::string judge_url;  ///< Where the workflow gets judge.
};

struct NewProblem {
    std::string id;
    fs::path tests_folder;
    bool has_generated_tests = false;
    bool was_there = false;  ///< Then only the workflow is new.
    std::size_t tests = 0;
    std::vector<fs::path> files;       ///< Besides the tests.
    std::vector<fs::path> left_alone;  ///< A workflow that was there already, and is different.
};

/// Writes a small valid problem with its tests. Throws InputError if the order cannot be met, and HostError
/// if its language does not work here; either way nothing is written.
NewProblem start_problem(const Engine& engine, const NewProblemRequest& request, const JobPool& pool);

}  // namespace judge
