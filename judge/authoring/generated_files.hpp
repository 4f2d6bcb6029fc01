// A folder of tests can hold hand-written ones too. The file .generated in it lists which are ours.
#pragma once

#include <cstddef>
#include <vector>

#include "judge/base/paths.hpp"

namespace judge {

struct FileChanges {
    std::size_t written = 0;
    std::size_t removed = 0;
    std::vector<fs::path> set_aside;  ///< Copies of our files as someone had edited them.
};

/// Makes our files in `folder` those of `drafts`. One that is no longer wanted is removed, unless someone has
/// changed it. Throws InputError, before any change, if a file that is not ours would be overwritten.
FileChanges replace_generated_files(const fs::path& folder, const fs::path& drafts);

}  // namespace judge
