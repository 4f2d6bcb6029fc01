// A runtime that is started once in the sandbox, and then does many runs of one program.
//
// With Reuse::forks it runs none of the program's code itself, and forks a process for each run. The fork
// inherits the runtime's user, view and filter, and may signal only itself. With Reuse::in_place the runs
// take turns in the runtime's own process, so the caller must know that they cannot affect each other.
//
// Either way each run gets new streams and an empty folder, and is held to its limits like any other.
// Whatever would outlast a run, such as a thread or a file elsewhere, ends the runtime. runtime_calls.hpp
// describes the runtime's side.
#pragma once

#include "judge/sandbox/runner_handle.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge::sandbox {

/// For one thread at a time. After a HostError it is of no further use, but the sandbox is.
class WarmRuntime {
public:
    /// `runtime` starts it, within its limits. Throws HostError if it cannot be reused here.
    WarmRuntime(Sandbox& sandbox, const Command& runtime);
    WarmRuntime(const WarmRuntime&) = delete;
    WarmRuntime& operator=(const WarmRuntime&) = delete;
    ~WarmRuntime();

    /// What it took to start. A run's own time does not include this.
    [[nodiscard]] const Report& start_up() const { return start_up_; }

    /// The runtime is given the `arguments`. The view and the environment stay those that it started with.
    Run run(const Command& command, const Descriptor& input);

private:
    Sandbox& sandbox_;
    View view_;
    std::unique_ptr<RunnerHandle> runner_;
    std::pair<Channel, Channel> ends_ = Channel::make_pair();
    Report start_up_;
};

}  // namespace judge::sandbox
