// The #include lines of C and C++.
#pragma once

#include "judge/submission/imports.hpp"

namespace judge {

/// What a file's #include "..." lines name, as it is typed. Those in comments do not count.
std::vector<std::string> included_paths(const ProgramFile& file);

/// The same, without their folders.
std::vector<std::string> included_names(const ProgramFile& file);

Uses uses_by_include(const std::vector<ProgramFile>& files);

/// Marks the sources that others include as not compiled. Windows finds Card.h for "card.h", and takes
/// backslashes, so such a file gets a copy with the name that was typed.
void resolve_includes(Program& program);

}  // namespace judge
