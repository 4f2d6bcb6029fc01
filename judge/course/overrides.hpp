#pragma once

#include "judge/course/assignment.hpp"

namespace judge {

/// The teacher's overrides for one student.
struct Override {
    int line = 0;
    std::optional<double> score;
    std::map<std::string, double> score_of_problem;
    std::string comment;
    std::optional<Instant> deadline;  ///< In place of the assignment's.
};

struct Overrides {
    fs::path file;
    std::map<std::string, Override> of_student;
    std::set<Doubt::Kind> accepted_doubts;
    std::vector<std::string> warnings;
};

/// Throws InputError.
Overrides read_overrides(const fs::path& file, const Assignment& assignment);

/// A file that overrides nothing, and shows how to.
std::string blank_overrides(const Assignment& assignment);

}  // namespace judge
