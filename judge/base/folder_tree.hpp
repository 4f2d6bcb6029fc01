// Work on folders that an untrusted program has written. No link is ever followed.
#pragma once

#include <sys/stat.h>

#include <functional>

#include "judge/base/descriptor.hpp"

namespace judge {

/// One name met on a walk.
struct TreeEntry {
    int parent;  ///< A descriptor of the folder that holds it.
    const char* name;
    const struct stat& status;
};

/// Visits all that lies beneath `folder`, parents first. Entries that vanish meanwhile are passed over.
/// Returns false if some part was too deep or could not be opened.
bool walk_tree(const Descriptor& folder, const std::function<void(const TreeEntry&)>& visit);

/// The regular file `name` beneath `folder`. Not open if there is none that can be read.
Descriptor open_in_tree(const Descriptor& folder, const fs::path& name);

/// Copies regular files and folders, and nothing else. The copies can be read and run by anyone who can
/// reach them, and belong to `owner` unless that is `same_owner`.
constexpr auto same_owner = static_cast<uid_t>(-1);
void copy_tree(const Descriptor& from, const Descriptor& to, uid_t owner = same_owner);

/// Removes as much as it can, however deep the tree and whatever its permissions.
void remove_tree(const fs::path& folder) noexcept;

/// The same, but the folder itself stays.
void remove_contents(const Descriptor& folder) noexcept;

}  // namespace judge
