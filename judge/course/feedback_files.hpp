// Who gets which file of the feedback zip.
#pragma once

#include "judge/course/marks/mark.hpp"
#include "judge/course/student_matching.hpp"

namespace judge {

struct Student;

/// Sets each student's `feedback_name` and `team`. `sheet` may be null.
void address_feedback(std::vector<Enrolment>& students, const ClassSubmissions& submitted,
                      const Sheet* sheet);

/// The platform gives a team's file to every member, so it holds only what is the same for all of them.
struct FeedbackFile {
    std::vector<std::size_t> students;  ///< Never none.
    bool shows_grade = true;
    std::string comment;
    std::vector<Remark> remarks;
};

/// False if we failed on their work, or do not know whose it is.
bool has_feedback_to_send(const Student& student);

/// By their names in the zip.
std::map<std::string, FeedbackFile> feedback_files_for(const std::vector<Student>& students);

}  // namespace judge
