#pragma once

#include "judge/sandbox/run_watch.hpp"

namespace judge::sandbox {

/// Starts the runtime of a WarmRuntime, and does the runs that come on the control socket until that closes.
/// The first Reply there is for the start. Like supervise(), it leaves nothing alive. Throws HostError.
void supervise_warm(const RunnerContext& context, const Command& runtime, const Streams& streams);

}  // namespace judge::sandbox
