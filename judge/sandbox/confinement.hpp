#pragma once

#include <sys/types.h>

#include "judge/base/descriptor.hpp"
#include "judge/sandbox/command.hpp"
#include "judge/sandbox/protocol.hpp"
#include "judge/sandbox/sandbox_user.hpp"

namespace judge::sandbox {

/// What differs between the isolation levels. It is made once, in the runner; each step then runs in the
/// process that its comment names.
class Confinement {
public:
    Confinement() = default;
    Confinement(const Confinement&) = delete;
    Confinement& operator=(const Confinement&) = delete;
    virtual ~Confinement() = default;

    /// Runner: gets ready for `command` and forks its supervisor. Returns as fork() does.
    virtual pid_t fork_supervisor(const Command& command) = 0;

    /// Supervisor: makes the run's own surroundings, and returns its empty working folder.
    virtual fs::path enter(const Command& command) = 0;

    /// Supervisor: opens a folder of the judge's, which the run itself may be unable to see.
    [[nodiscard]] virtual Descriptor open_host_folder(const fs::path& path) const = 0;

    /// Child: gives up whatever else this level takes away, just before exec.
    virtual void confine() const {}

    /// Runner: clears up after a run.
    virtual void leave() {}

    /// Whether the kernel itself keeps the working folder within its limit.
    [[nodiscard]] virtual bool caps_folder() const = 0;
};

}  // namespace judge::sandbox
