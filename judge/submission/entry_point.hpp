#pragma once

#include <functional>

#include "judge/submission/file_roles.hpp"
#include "judge/submission/start_choice.hpp"

namespace judge {

/// Finds where the program starts, names its files as its language needs, and leaves out other programs.
/// Throws ValueError if it cannot choose between several programs.
void find_entry_point(Program& program, const Language& language, const Preference& preference);

// The steps that a submission without an entry point needs too.

/// Says so in the program's notes.
void leave_out(Program& program, std::string_view reason,
               const std::function<bool(const ProgramFile&)>& is_unwanted);

/// For languages that compile all of their files together, where a second copy would clash with the first.
/// Downloading twice gives "Main (1).java". Of equal files the shortest name stays.
void leave_out_copies(Program& program, const Language& language);

/// As javac requires.
void name_after_public_type(ProgramFile& file, std::vector<std::string>& notes);

/// Throws ValueError.
void require_different_names(const Program& program);

}  // namespace judge
