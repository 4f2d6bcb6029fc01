// A folder of tests can hold hand-written ones too. The file .generated in it lists which are ours.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "judge/base/paths.hpp"

namespace judge {

struct FileChanges {
    std::size_t written = 0;
    std::size_t removed = 0;
    std::vector<fs::path> set_aside;  ///< Copies of our files as someone had edited them.
};

/// What becomes of our files that are not among the drafts. One that someone has changed always stays.
enum class Others : std::uint8_t { keep, remove };

/// Copies `drafts` to `folder`. Throws InputError, before any change, if a file that is not ours would be
/// overwritten.
FileChanges write_generated_files(const fs::path& folder, const fs::path& drafts, Others others);

/// The names of our files, such as "sample/1.in". Throws InputError if the list is damaged.
std::vector<std::string> generated_files_in(const fs::path& folder);

}  // namespace judge
