// From one submitted file to its working copy: its text, and its name.
#pragma once

#include "judge/submission/collect_files.hpp"

namespace judge {

/// Adds a source or a header to `program`, as UTF-8. `encoding` is the problem's, and may be empty. Throws
/// ValueError.
void add_source(Program& program, const CollectedFile& file, const Language& language,
                const std::string& encoding, bool is_alone);

/// The student's own name where it is safe, so that messages use it. No tool may take it for an option.
std::string safe_name(const fs::path& relative);

/// Downloading a file again makes "double (1).py" of it, which no import finds.
void remove_copy_numbers(std::vector<ProgramFile>& files);

}  // namespace judge
