#pragma once

#include "judge/languages/language.hpp"

namespace judge {

/// Sets the file and class that start the program, and names Java files as javac wants them. Throws
/// InputError where it could only guess.
void find_entry_point(Program& program, const Language& language);

}  // namespace judge
