#pragma once

#include <memory>

#include "judge/sandbox/allocation_watch.hpp"
#include "judge/sandbox/confinement.hpp"
#include "judge/sandbox/seccomp_filter.hpp"

namespace judge::sandbox {

/// What a runner makes once and all its runs share.
struct RunnerContext {
    explicit RunnerContext(const Setup& setup);

    /// Turns the calling process into a child, ready for exec. The order of the steps matters.
    void lock_in(const Command& command, const fs::path& folder) const;

    SandboxUser user;
    std::unique_ptr<Confinement> confinement;
    bool filters_calls;
    bool filters_signals;
    Filter one_process_filter;
    Filter many_processes_filter;
    AllocationWatch allocations;
};

}  // namespace judge::sandbox
