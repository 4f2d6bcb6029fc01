#pragma once

#include "judge/course/class_snapshot.hpp"
#include "judge/course/gradebook.hpp"
#include "judge/feedback/student_view.hpp"

namespace judge {

std::string render_view(const StudentView& view);

/// What a student is told of their program, without the grade. Empty if it was not judged.
std::string render_feedback_on(const ProblemScore& outcome, const Task& task, const ClassSnapshot& snapshot);

/// The whole file. It is plain text, which no platform takes for markup.
std::string render_feedback(const Student& student, const Assignment& assignment,
                            const ClassSnapshot& snapshot);

/// The same for a team, without any member's name.
std::string render_team_feedback(const FeedbackFile& file, const Gradebook& book,
                                 const ClassSnapshot& snapshot);

}  // namespace judge
