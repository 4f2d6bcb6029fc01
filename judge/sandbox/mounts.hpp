// Building a private file tree. The caller is in a mount namespace of its own.
#pragma once

#include <string>

#include "judge/sandbox/command.hpp"

namespace judge::sandbox {

/// Makes the root a read-only tree that holds a completed `view`, /proc and an empty /tmp.
/// `staging` is any folder that no path in the view depends on.
void change_root(const View& view, const fs::path& staging);

/// Mounts a /proc for the caller's pid namespace, and a /tmp of at most `room` that still shows the
/// `readable` paths beneath it.
void mount_for_one_run(const std::vector<fs::path>& readable, Bytes room);

}  // namespace judge::sandbox
