// The kernel's own limits on a child. No verdict rests on them: the supervisor enforces the real limits,
// and these only bound the harm until it next looks.
#pragma once

#include "judge/sandbox/command.hpp"

namespace judge::sandbox {

/// For the calling process. None can be set above the account's hard limit.
void set_resource_limits(const Limits& limits);

/// Throws HostError if one of the account's hard limits may be why a program crashed.
void rule_out_hard_limits(const Limits& limits, const Report& crash);

}  // namespace judge::sandbox
