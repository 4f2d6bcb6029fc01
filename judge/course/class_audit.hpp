#pragma once

#include "judge/authoring/search.hpp"
#include "judge/course/class_results.hpp"
#include "judge/course/gradebook.hpp"

namespace judge {

/// An input that is no test, and that accepted programs fail.
struct MissedInput {
    Counterexample example;             ///< The first student's.
    RunLimits limits;                   ///< Likewise.
    std::vector<std::string> students;  ///< Their ids.
};

struct ClassAudit {
    std::size_t task = 0;
    std::size_t programs = 0;
    std::size_t proven = 0;  ///< Right on every valid input.
    std::vector<MissedInput> missed_inputs;
    std::vector<std::string> troubles;
};

/// Compares each accepted program with the reference, and then tries what was found on all of the others.
/// With an open budget the whole takes about ten minutes at most. Throws only Interrupted.
ClassAudit audit_class(const Gradebook& book, const ClassResults& results, std::size_t task,
                       const Budget& budget, const JobPool& pool);

/// Throws InputError unless the problem has what an audit takes.
void require_auditable(const Problem& problem);

/// Where an exposure's input and answer are written, without their extensions.
std::string audit_file_stem(const Gradebook& book, const ClassAudit& audit, std::size_t missed_input);

}  // namespace judge
