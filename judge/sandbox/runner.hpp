#pragma once

#include <string_view>

namespace judge::sandbox {

/// A program that uses the sandbox must call serve_as_runner() first thing when this is its one argument.
constexpr std::string_view runner_argument = "--sandbox-runner";

/// Runs commands for the judge at the other end of stdin, until that closes.
[[noreturn]] void serve_as_runner();

}  // namespace judge::sandbox
