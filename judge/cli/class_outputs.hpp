// The files of a grading folder.
#pragma once

#include "judge/course/grading_folder.hpp"
#include "judge/report/class_report.hpp"

namespace judge::cli {

/// Returns, for the teacher, each file that is worth knowing of and what it is for.
std::vector<std::vector<std::string>> write_outputs(const ClassReport& report, GradingFolder& folder,
                                                    bool exports_sources, const JobPool& pool);

}  // namespace judge::cli
