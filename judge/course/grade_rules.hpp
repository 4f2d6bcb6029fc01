#pragma once

#include "judge/course/gradebook.hpp"
#include "judge/course/overrides.hpp"

namespace judge {

/// Turns one student's judged work into their scores. Nothing here runs a program.
struct GradeRules {
    const Assignment& assignment;
    const ClassSubmissions& submitted;
    const Sheet* sheet = nullptr;
    const std::vector<std::vector<StudentWork>>& works_of_submission;
    const Overrides& overrides;
    std::set<Doubt::Kind> accepted_doubts;

    /// `earlier` may be null.
    [[nodiscard]] Student grade(const Enrolment& enrolment, const EarlierStudent* earlier) const;

    /// Whether the judge or its host may have failed on any of their works.
    [[nodiscard]] bool failed_on(const Enrolment& enrolment) const;
};

}  // namespace judge
