#pragma once

#include "judge/course/gradebook.hpp"
#include "judge/course/overrides.hpp"

namespace judge {

/// Turns one student's judged works into their marks. Nothing here runs a program.
struct Marking {
    const Assignment& assignment;
    const Intake& intake;
    const Sheet* sheet = nullptr;
    const std::vector<std::vector<Work>>& works_of_hand_in;
    const Overrides& overrides;

    /// `earlier` may be null.
    [[nodiscard]] Student mark(const Enrolment& enrolment, const EarlierStudent* earlier) const;

    /// Whether the judge or its host may have failed on any of their works.
    [[nodiscard]] bool failed_on(const Enrolment& enrolment) const;
};

}  // namespace judge
