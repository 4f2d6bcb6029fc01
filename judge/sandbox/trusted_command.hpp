#pragma once

#include <optional>
#include <string>
#include <vector>

namespace judge::sandbox {

/// Runs one of the user's own tools outside the sandbox, with the user's environment, and returns the start
/// of what it printed on both streams. Nothing if it failed or took more than half a minute.
/// It runs in "/", so that no file of a submission can steer a version manager.
std::optional<std::string> run_trusted(const std::vector<std::string>& arguments);

}  // namespace judge::sandbox
