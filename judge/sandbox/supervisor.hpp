#pragma once

#include "judge/sandbox/cell.hpp"

namespace judge::sandbox {

struct Streams {
    const Descriptor& input;
    Descriptor& output;
    int leash = -1;     ///< See protocol.hpp.
    int lifeline = -1;  ///< Hangs up when nobody waits for the run any more.
};

/// Runs one command to its end, in the process that Confinement::fork_supervisor made. When it returns,
/// nothing that the command started is alive. Throws HostError.
Report supervise(const Cell& cell, const Command& command, const Streams& streams);

}  // namespace judge::sandbox
