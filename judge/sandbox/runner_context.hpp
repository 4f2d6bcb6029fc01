#pragma once

#include <map>
#include <memory>

#include "judge/sandbox/channel.hpp"
#include "judge/sandbox/confinement.hpp"
#include "judge/sandbox/seccomp_policy.hpp"

namespace judge::sandbox {

/// What a runner makes once and all its runs share.
struct RunnerContext {
    explicit RunnerContext(const Setup& setup);

    /// Call this before the fork. A filter takes milliseconds to write, and many runners need only one.
    void prepare_for(const Command& command);

    /// Turns the calling process into a child, ready for exec. The order of the steps matters. If there
    /// is a broker, the filter's listener is sent to `supervisor`.
    void lock_in(const Command& command, const fs::path& folder, const Channel& supervisor) const;

    SandboxUser user;
    std::unique_ptr<Confinement> confinement;
    bool filters_calls;
    bool filters_signals;
    std::optional<Brokering> brokering;
    std::map<std::pair<Processes, Reuse>, Filter> filters;
};

}  // namespace judge::sandbox
