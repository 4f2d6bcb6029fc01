#pragma once

#include <optional>

#include "judge/base/temporary_folder.hpp"
#include "judge/sandbox/confinement.hpp"

namespace judge::sandbox {

/// The `landlock` and `limits` levels. The run stays among the host's files and processes, with a real folder
/// to work in; at `landlock` the kernel denies it the rest.
class HostConfinement final : public Confinement {
public:
    explicit HostConfinement(Setup setup);

    pid_t fork_supervisor(const Command& command) override;
    fs::path enter(const Command& command) override;
    [[nodiscard]] Descriptor open_host_folder(const fs::path& path) const override;
    void confine() const override;
    void leave() override { folder_.reset(); }
    [[nodiscard]] bool caps_folder() const override { return false; }

private:
    Setup setup_;
    std::optional<View> shown_;
    std::vector<fs::path> allowed_;
    std::optional<TemporaryFolder> folder_;
    fs::path folder_path_;
};

}  // namespace judge::sandbox
