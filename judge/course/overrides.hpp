// The teacher's own file. We never write to one that exists.
#pragma once

#include "judge/course/marks/mark.hpp"

namespace judge {

struct Overrides {
    struct Written {
        std::string text;
        int line = 0;
    };

    fs::path file;
    std::map<std::string, Override> of_student;
    std::set<Doubt::Kind> accepted_doubts;
    std::vector<std::string> warnings;
    std::map<std::string, std::map<std::string, Written>> written;  ///< By student, and by the mark's key.
};

/// Throws InputError.
Overrides read_overrides(const fs::path& file, const Assignment& assignment);

/// Returns a warning for each student that `exists` denies. Throws InputError instead if they have a manual
/// mark or an adjustment, which would else be lost.
std::vector<std::string> check_students(const Overrides& overrides,
                                        const std::function<bool(const std::string&)>& exists);

/// A file that overrides nothing, and shows how to.
std::string blank_overrides(const Assignment& assignment);

}  // namespace judge
