// Which of a submission's files are for which problem.
#pragma once

#include "judge/course/assignment.hpp"
#include "judge/submission/collect_files.hpp"

namespace judge {

/// Whether one part of a path is among the task's file names. Letter case, punctuation and a download's "(1)"
/// do not count.
bool is_named_for(const Task& task, const std::string& part);

/// Why a submission that lacks the task's file, and has this one, needs the teacher.
std::string perhaps_misnamed(const Task& task, const std::string& file);

/// Takes out the files that are named for the assignment's other problems. Returns false if none is named for
/// this one. Throws ValueError if none is, but some file is named for no problem: it may be a misnamed
/// answer.
bool keep_files_for(const Task& task, const Assignment& assignment, CollectedFiles& collected);

/// The stem of the file that is named for the task, or else the problem's id.
std::string preferred_name_for(const Task& task, const CollectedFiles& collected);

}  // namespace judge
