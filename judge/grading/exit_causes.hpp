// What the sandbox's endings mean for judging.
#pragma once

#include <optional>
#include <string>

#include "judge/languages/language.hpp"
#include "judge/model/judgement.hpp"
#include "judge/sandbox/command.hpp"

namespace judge {

/// Why a submission's run failed; nothing if it ended well, and its output decides.
std::optional<Cause> cause_of_failure(const sandbox::Report& report, const Language& language);

/// For compilers and a problem's own programs: "exited with status 1", "ran for more than 20 s".
std::string describe_ending(const sandbox::Report& report, const sandbox::Limits& limits);

}  // namespace judge
