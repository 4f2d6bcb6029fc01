#pragma once

#include <functional>
#include <string>
#include <vector>

#include "judge/cli/options.hpp"

namespace judge::cli {

/// Turns the arguments after the program's name into the work that they ask for. Throws InputError.
std::function<ExitStatus()> parse_arguments(const std::vector<std::string>& arguments);

}  // namespace judge::cli
