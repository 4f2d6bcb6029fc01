// Which system calls a program may make.
#pragma once

#include <sys/types.h>

#include "judge/sandbox/command.hpp"
#include "judge/sandbox/seccomp_filter.hpp"

namespace judge::sandbox {

/// Lists what is allowed, so that a call which a later kernel adds is refused too. A refused call returns an
/// error, and the program goes on.
Filter seccomp_policy(Processes processes, Architecture architecture = Architecture::native);

/// For hosts that cannot scope signals: no process but `leader` can be signalled.
Filter own_signals_filter(pid_t leader);

}  // namespace judge::sandbox
