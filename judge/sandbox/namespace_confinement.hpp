#pragma once

#include <optional>

#include "judge/base/descriptor.hpp"
#include "judge/sandbox/confinement.hpp"

namespace judge::sandbox {

/// The `namespaces` level. The runner holds the user and network namespaces and a read-only root, which cost
/// the most to make; each run gets its own pid, IPC and mount namespaces and a tmpfs.
class NamespaceConfinement final : public Confinement {
public:
    NamespaceConfinement(const Setup& setup, SandboxUser user);

    pid_t fork_supervisor(const Command& command) override;
    fs::path enter(const Command& command) override;
    [[nodiscard]] bool caps_folder() const override { return true; }
    [[nodiscard]] Descriptor open_host_folder(const fs::path& path) const override;

private:
    void show(const View& view);

    fs::path staging_;
    Descriptor host_mounts_;  ///< A mount namespace that still shows everything; each view starts from it.
    Descriptor host_root_;
    std::optional<View> shown_;
    View completed_;
};

}  // namespace judge::sandbox
