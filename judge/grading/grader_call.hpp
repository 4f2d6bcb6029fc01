#pragma once

#include "judge/grading/toolbox.hpp"
#include "judge/model/rubric_scoring.hpp"

namespace judge {

/// Asks a rubric's own program for a group's grade. Throws ProblemError.
Grade ask_grader(Toolbox& tools, const Rubric& group, const std::vector<Grade>& parts);

}  // namespace judge
