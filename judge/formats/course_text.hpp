#pragma once

#include "judge/model/problem.hpp"

namespace YAML {
class Emitter;
}

namespace judge {

/// Writes what CourseSpec reads. Files are added to `files`, with names relative to the spec. Every case must
/// hold its own input, files and results.
void write_course(YAML::Emitter& out, const Problem& problem, std::vector<ProgramFile>& files);

/// The keys of one language.
void write_tools(YAML::Emitter& out, const CourseTools& tools, const std::string& problem_id);

}  // namespace judge
