// Gradescope's results.json. It always needs a score, so the text says when a 0 is not a grade.
#pragma once

#include "judge/course/status.hpp"
#include "judge/model/judgement.hpp"
#include "judge/model/problem.hpp"

namespace judge {

/// Clauses for the student.
struct Reservations {
    std::vector<std::string> reasons;  ///< Why the score may be too low, so that the teacher must look.
    std::vector<std::string> notes;
};

std::string render_gradescope(const Judgement& judgement, const Problem& problem, Reservations reservations);

/// One problem of an assignment.
struct GradescopePart {
    std::string name;
    double scale = 1;     ///< From the problem's score to the assignment's points.
    std::string results;  ///< As it would be rendered by itself. Empty if nothing was submitted.
};

std::string render_gradescope(const std::vector<GradescopePart>& parts);

/// `for_student` says what to do; `for_staff` may quote secrets.
std::string render_gradescope_failure(Status status, const std::string& for_student,
                                      const std::string& for_staff);

}  // namespace judge
