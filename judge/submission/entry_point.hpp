#pragma once

#include "judge/submission/file_roles.hpp"
#include "judge/submission/start_choice.hpp"

namespace judge {

/// Finds where the program starts, names its files as its language needs, and leaves out other programs.
/// Throws ValueError if it cannot choose between several programs.
void find_entry_point(Program& program, const Language& language, const Preference& preference);

}  // namespace judge
