// The user that a child runs as.
#pragma once

#include <sys/types.h>

#include <optional>
#include <vector>

#include "judge/base/paths.hpp"

namespace judge::sandbox {

/// A user id, and equal group id, that owns nothing. Only root can switch to one.
using SandboxUser = std::optional<uid_t>;

/// An id for this runner alone where the host has ids to spare, else nobody's.
SandboxUser choose_sandbox_user();

/// Becomes `user`, if there is one, and gives up every capability. One is kept only if a path in
/// `needed` would be out of reach without it, as a toolchain in root's home is where nothing can be mounted.
void drop_privileges(SandboxUser user, const std::vector<fs::path>& needed);

/// While this lives, the calling thread reaches files as `user` does. Root in a container can look into that
/// user's processes in no other way.
class UsersFileAccess {
public:
    explicit UsersFileAccess(SandboxUser user);
    UsersFileAccess(const UsersFileAccess&) = delete;
    UsersFileAccess& operator=(const UsersFileAccess&) = delete;
    ~UsersFileAccess();

private:
    SandboxUser user_;
};

}  // namespace judge::sandbox
