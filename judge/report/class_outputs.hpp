// The files of a grading folder.
#pragma once

#include "judge/course/grading_folder.hpp"
#include "judge/course/marking.hpp"
#include "judge/report/class_report.hpp"

namespace judge {

/// After a grading, whose snapshot is among the folder's drafts. Returns, for the teacher, each file that is
/// worth knowing of and what it is for.
std::vector<std::vector<std::string>> write_outputs(const ClassReport& report, GradingFolder& folder,
                                                    const Marking& marking, bool exports_sources,
                                                    const JobPool& pool);

/// After a change to the marks. Returns the folder of any edited files that were set aside, relative.
fs::path renew_outputs(const ClassReport& report, GradingFolder& folder, const Marking& marking);

/// Whether the folder's files were made from these.
bool has_outputs_for(const fs::path& folder, const ClassSnapshot& snapshot, const Marking& marking);

}  // namespace judge
