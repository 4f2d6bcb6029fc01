#pragma once

#include "judge/sandbox/run_watch.hpp"

namespace judge::sandbox {

/// Runs one command to its end, in the process that Confinement::fork_supervisor made. When it returns,
/// nothing that the command started is alive. Throws HostError.
Report supervise(const RunnerContext& context, const Command& command, const Streams& streams);

}  // namespace judge::sandbox
