// Gradescope's results.json. It always needs a score, so the text says when a 0 is not a grade.
#pragma once

#include "judge/course/status.hpp"
#include "judge/model/judgement.hpp"
#include "judge/model/problem.hpp"

namespace judge {

std::string render_gradescope(const Judgement& judgement, const Problem& problem);

/// `for_student` says what to do; `for_staff` may quote secrets.
std::string render_gradescope_failure(Status status, const std::string& for_student,
                                      const std::string& for_staff);

}  // namespace judge
