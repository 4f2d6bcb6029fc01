// The files of a submission that are not code, and the places where its program will look for them.
#pragma once

#include "judge/submission/collect_files.hpp"

namespace judge {

/// Takes what is not data out of `files`: documents and build output that no source names, and files that
/// were too large to read. Their names go to `left_out`.
void keep_only_data(std::vector<CollectedFile>& files, const std::vector<CollectedFile>& sources,
                    std::vector<fs::path>& left_out);

/// A program may write in a folder that it brought along empty. It is added as a file called
/// empty_folder_mark, for which only the folder is made.
void add_named_folders(std::vector<CollectedFile>& files, const std::vector<CollectedFile>& sources,
                       const std::vector<fs::path>& folders);

/// Puts each file in its own place, and also where the program would have found it on its author's computer.
void add_data_files(Program& program, const std::vector<CollectedFile>& files);

/// Records a doubt for each of these files that the program refers to.
void doubt_left_out_files(Program& program, const Language& language, const std::vector<fs::path>& left_out);

/// Records a doubt if the program uses a macro that only its Makefile or project file defines.
void doubt_build_files(Program& program);

}  // namespace judge
