#pragma once

#include "judge/course/grading_folder.hpp"
#include "judge/report/class_report.hpp"

namespace judge {

/// Drafts the files in upload/. Returns each with what it is for.
std::vector<std::pair<fs::path, std::string>> draft_uploads(const ClassReport& report, GradingFolder& folder,
                                                            const JobPool& pool);

}  // namespace judge
