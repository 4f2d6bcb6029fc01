#pragma once

#include "judge/sandbox/runner_context.hpp"

namespace judge::sandbox {

/// A run's working folder, as its supervisor sees it. Failures throw HostError.
class RunFolder {
public:
    /// Makes the run's own surroundings, and in them an empty folder that the program owns.
    RunFolder(const RunnerContext& context, const Command& command);

    [[nodiscard]] const fs::path& path() const { return path_; }
    [[nodiscard]] const Descriptor& descriptor() const { return folder_; }

    /// All that the program may change: this folder, or the tmpfs that it lies in.
    [[nodiscard]] fs::path writable() const;

    void copy_in(const Command& command) const;

    /// Does the command's `copy_out`, and appends the files to `collect` to `output`.
    void copy_out(const Command& command, const Descriptor& output, Report& report) const;

    /// Leaves it as if it had just been made.
    void clear() const;

private:
    const RunnerContext& context_;
    fs::path path_;
    Descriptor folder_;
    fs::perms permissions_;
};

}  // namespace judge::sandbox
