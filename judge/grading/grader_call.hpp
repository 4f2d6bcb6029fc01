#pragma once

#include "judge/grading/problem_programs.hpp"
#include "judge/model/tree_scoring.hpp"

namespace judge {

/// Asks a score tree's own program for a group's grade. Throws ProblemError.
GroupScore ask_grader(const ProblemPrograms& programs, const ScoreTree& group,
                      const std::vector<GroupScore>& parts);

}  // namespace judge
