#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "judge/authoring/generated_files.hpp"
#include "judge/grading/builder.hpp"

namespace judge {

struct Generated {
    std::string problem;
    fs::path folder;
    std::size_t tests = 0;
    FileChanges files;
};

/// Makes every test in the problem's `generate` list: its input, checked by the validator, and the
/// reference's answer. Nothing on disk changes unless all of them could be made. Throws ToolError if one of
/// the problem's programs fails, and InputError if one is missing or a hand-written file is in the way.
Generated generate_tests(Builder& builder, const Problem& problem, std::size_t jobs,
                         const std::function<void(std::size_t made)>& on_progress);

}  // namespace judge
