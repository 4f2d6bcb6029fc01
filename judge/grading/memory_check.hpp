#pragma once

#include "judge/grading/invocation.hpp"

namespace judge {

struct MemoryError {
    Crash site;
    std::string report;
};

/// What a build needs so that Valgrind sees every allocation, and can name its line.
std::vector<std::string> flags_for_memory_check();

/// Runs a test again under Valgrind, with room for how slow that is, and returns the first leak or bad
/// access. With `frees_all`, memory that the program still points to at its end is a leak too. Throws
/// HostError.
std::optional<MemoryError> find_memory_error(sandbox::Sandbox& sandbox, Invocation invocation,
                                             const Program& program, bool frees_all);

}  // namespace judge
