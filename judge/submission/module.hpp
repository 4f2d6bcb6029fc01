// The file or class of a submission that a problem loads under its own name.
#pragma once

#include "judge/submission/read_submission.hpp"

namespace judge {

/// Leaves out the student's own tests, finds the module among the rest, and gives it the problem's name for
/// it. Call it before the problem's files are added.
void name_module(Program& program, const Language& language, const SubmissionRules& rules);

/// In place of find_entry_point, for a submission that is only called.
void prepare_library(Program& program, const Language& language, const SubmissionRules& rules);

/// A class or a template can be all in its header. Then nothing else would tell the language.
void add_source_for_lone_header(CollectedFiles& collected, const LanguageTable& table,
                                const SubmissionRules& rules);

/// For C and C++: renames each `main` of the student's, so that another one can start the program.
void set_main_aside(Program& program);

}  // namespace judge
