// A problem as a zip for someone else. All of these throw InputError or HostError.
#pragma once

#include "judge/base/archive.hpp"
#include "judge/grading/prepared_problem.hpp"

namespace judge {

enum class Audience : std::uint8_t { students, gradescope, icpc };

/// Gradescope stops an autograder after 10 minutes by default, and then keeps no results.
constexpr Duration usual_gradescope_budget = std::chrono::minutes(9);

struct Pack {
    std::string problem;
    fs::path file;
    bool has_several_problems = false;
    std::vector<ArchiveEntry> entries;
    std::vector<std::string> warnings;  ///< What does not carry over.
};

/// A course with the statement and the samples, and nothing secret.
void pack_for_students(const ProblemPrograms& programs, bool with_checker, Pack& pack);

/// An autograder that holds the whole problems, and this very program. `assignment` is the text of an
/// assignment file, or empty for one problem by itself.
void pack_for_gradescope(const std::vector<PreparedProblem>& problems, const std::string& assignment,
                         Duration budget, Pack& pack);

void pack_for_icpc(const ProblemPrograms& programs, Pack& pack);

}  // namespace judge
