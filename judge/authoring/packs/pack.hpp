// A problem as a zip for someone else. All of these throw InputError or HostError.
#pragma once

#include "judge/base/archive.hpp"
#include "judge/grading/problem_programs.hpp"

namespace judge {

enum class Audience : std::uint8_t { students, gradescope, icpc };

struct Pack {
    std::string problem;
    fs::path file;
    std::vector<ArchiveEntry> entries;
    std::vector<std::string> warnings;  ///< What does not carry over.
};

/// A course with the statement and the samples, and nothing secret.
void pack_for_students(const ProblemPrograms& programs, bool with_checker, Pack& pack);

/// An autograder that holds the whole problem, and this very program.
void pack_for_gradescope(const ProblemPrograms& programs, Pack& pack);

void pack_for_icpc(const ProblemPrograms& programs, Pack& pack);

}  // namespace judge
