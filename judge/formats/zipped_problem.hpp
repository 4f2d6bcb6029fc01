#pragma once

#include "judge/base/temporary_folder.hpp"

namespace judge {

struct UnpackedProblem {
    TemporaryFolder folder;
    std::vector<std::string> broken_links;  ///< Those that led out of the zip now lead nowhere too.
};

/// Unpacks a zip's regular files and links into a new scratch folder. Throws InputError.
UnpackedProblem unpack_problem(const fs::path& zip);

}  // namespace judge
