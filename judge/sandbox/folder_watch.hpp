#pragma once

#include <sys/types.h>

#include <vector>

#include "judge/base/descriptor.hpp"
#include "judge/sandbox/sandbox_user.hpp"

namespace judge::sandbox {

/// Limits the working folder's size, as a tmpfs would, when the folder is on the host's disk.
class FolderWatch {
public:
    FolderWatch(const Descriptor& folder, Bytes room, SandboxUser user)
        : folder_(folder), room_(room), user_(user) {}

    /// Once the folder is full, makes the `processes`' further writes fail. Returns false if it has grown far
    /// past its limit all the same, and the run must end.
    [[nodiscard]] bool keep_in_bounds(const std::vector<pid_t>& processes);

    /// Throws HostError if the disk could not have given the run the room that it was promised.
    void require_room_on_disk() const;

private:
    struct Use {
        Bytes bytes;
        long files = 0;
        bool seen_whole = true;
    };

    [[nodiscard]] Use measure(const std::vector<pid_t>& processes) const;
    void refuse_writes(const std::vector<pid_t>& processes) const;

    const Descriptor& folder_;
    Bytes room_;
    SandboxUser user_;
    std::optional<Use> when_full_;
};

}  // namespace judge::sandbox
