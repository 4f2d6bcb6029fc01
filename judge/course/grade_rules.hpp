#pragma once

#include "judge/course/gradebook.hpp"

namespace judge {

/// Turns one student's judged work into their scores. Nothing here runs a program.
struct GradeRules {
    const Assignment& assignment;
    const ClassSubmissions& submitted;
    const Sheet* sheet = nullptr;
    const std::vector<std::vector<StudentWork>>& works_of_submission;

    /// `earlier` may be null.
    [[nodiscard]] Student grade(const Enrolment& enrolment, const Override& own,
                                const EarlierStudent* earlier) const;
};

/// Whether the judge or its host may have failed on any of these.
bool may_have_failed_on(const std::vector<StudentWork>& works);

}  // namespace judge
