#pragma once

#include "judge/sandbox/runner_context.hpp"

namespace judge::sandbox {

struct Streams {
    const Descriptor& input;
    Descriptor& output;
    int control_socket = -1;  ///< See protocol.hpp.
    int parent_socket = -1;   ///< Hangs up when nobody waits for the run any more.
};

/// Runs one command to its end, in the process that Confinement::fork_supervisor made. When it returns,
/// nothing that the command started is alive. Throws HostError.
Report supervise(const RunnerContext& context, const Command& command, const Streams& streams);

}  // namespace judge::sandbox
