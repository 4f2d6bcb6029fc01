// One function for each command, in a file of its name. They throw InputError and HostError.
#pragma once

#include "judge/cli/options.hpp"

namespace judge::cli {

ExitStatus run(const Options& options);
ExitStatus generate(const Options& options);
ExitStatus list(const Options& options);
ExitStatus show(const Options& options);
ExitStatus doctor(const Options& options);

}  // namespace judge::cli
