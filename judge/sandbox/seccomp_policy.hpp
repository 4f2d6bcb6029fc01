// Which system calls a program may make.
#pragma once

#include <sys/types.h>

#include <optional>

#include "judge/sandbox/command.hpp"
#include "judge/sandbox/seccomp_filter.hpp"

namespace judge::sandbox {

/// How a program's filter works with its CallBroker.
struct Brokering {
    std::uint64_t key = 0;  ///< Lets the child pass the listener on; the program never learns it.
    bool makes_nameless_files = false;
    bool checks_signals = false;
};

/// Lists what is allowed, so that a call which a later kernel adds is refused too. A refused call returns an
/// error, and the program goes on. Without a broker, the calls that it would grant are refused.
Filter seccomp_policy(Processes processes, std::optional<Brokering> broker,
                      Architecture architecture = Architecture::native);

/// For hosts that cannot scope signals: no process but `leader` can be signalled.
Filter own_signals_filter(pid_t leader);

}  // namespace judge::sandbox
