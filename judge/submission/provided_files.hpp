// The files that a problem adds to every submission.
#pragma once

#include "judge/submission/read_submission.hpp"

namespace judge {

/// Adds the problem's sources and headers, or else its other files. They win over the program's own.
void add_included(Program& program, const Language& language, const SubmissionRules& rules, bool wants_code);

/// Chooses where the program starts, among its own files and the problem's. Throws as find_entry_point does.
void choose_entry_point(Program& program, const Language& language, const SubmissionRules& rules);

}  // namespace judge
