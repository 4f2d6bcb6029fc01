// What students submit instead of a program, and what to tell them.
#pragma once

#include <string>
#include <vector>

#include "judge/submission/collect_files.hpp"

namespace judge {

/// Whether a file's contents show that it is not source code, whatever its name says.
bool is_disguised(const CollectedFile& file);

/// The output of a compiler.
bool is_compiled(const CollectedFile& file);

/// A report, a picture or a README: for people, and seldom for the program.
bool is_document(const CollectedFile& file);

/// What these files are, and what to submit instead.
std::string describe_non_sources(const std::vector<CollectedFile>& files);

}  // namespace judge
