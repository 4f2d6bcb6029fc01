#pragma once

#include <vector>

#include "judge/model/program.hpp"

namespace judge {

constexpr const char* empty_folder_mark = "judged-empty-folder";

/// Writes the files into `folder` so that any user can read and run them, whatever the umask.
void write_program_files(const std::vector<ProgramFile>& files, const fs::path& folder);

}  // namespace judge
