// Whole files, by name.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/base/paths.hpp"
#include "judge/base/units.hpp"

namespace judge {

/// Reads a file that the user named. Throws InputError if it is missing, forbidden, not a regular file or
/// larger than `most`, and HostError if the fault is the machine's.
std::string read_input_file(const fs::path& path, Bytes most);

/// Throws as read_input_file would, without reading.
void require_readable_file(const fs::path& path);

/// Nothing if the file cannot be read. Throws only for a shortage, which must not pass for a missing file.
std::optional<std::string> try_read_file(const fs::path& path);

/// Makes the folders on the way. A reader sees the old contents or the new, never a part.
void write_file_atomically(const fs::path& path, std::string_view contents);

/// How the name of an unfinished file or folder starts.
constexpr const char* draft_prefix = ".draft-";

/// Removes those that a killed run left in `folder`. The caller must be the only one who writes there.
void remove_drafts(const fs::path& folder);

}  // namespace judge
