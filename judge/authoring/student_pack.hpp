#pragma once

#include <string>
#include <vector>

#include "judge/base/archive.hpp"
#include "judge/grading/toolbox.hpp"

namespace judge {

struct Pack {
    std::string problem;
    fs::path file;
    std::vector<ArchiveEntry> entries;
};

/// The files of a course that holds only what students may see of this problem. Throws InputError if it has
/// no samples, or if the checker cannot go in without the reference.
std::vector<ArchiveEntry> files_for_students(Toolbox& tools, bool with_checker);

}  // namespace judge
