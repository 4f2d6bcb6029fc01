// Two programs, each in its own sandbox, that read what the other writes.
//
// Which of them ended first is settled by cause, not by the clock. When the program fails, its partner sees
// no end of input until it has dealt with all that was said and lies idle. So a partner that ends before
// the end of its input has judged only the program's output, however the two were scheduled.
#pragma once

#include <functional>

#include "judge/base/transcript.hpp"
#include "judge/sandbox/command.hpp"

namespace judge::sandbox {

class RunnerHandle;

struct InteractiveRun {
    Report program;
    Report partner;
    bool partner_ended_first = false;
    bool partner_was_stopped = false;  ///< It was still busy long after the program had failed.
    std::size_t messages = 0;          ///< While the program ran.
    bool program_spoke_ahead = false;  ///< When it ended, a full pipe of its output was still unread.
    bool ran_concurrently = false;
};

struct InteractivePair {
    const Command& program;
    const Command& partner;
    /// Asked when the partner ends. If not, the program is not waited for.
    std::function<bool(const Report&)> partner_accepts;
    Transcript& transcript;
};

/// Throws HostError.
InteractiveRun relay(const InteractivePair& pair, RunnerHandle& for_program, RunnerHandle& for_partner);

}  // namespace judge::sandbox
