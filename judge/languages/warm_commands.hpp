// From the command that starts a program fresh to one that starts its runtime for many tests.
#pragma once

#include "judge/languages/commands.hpp"

namespace judge {

/// Whether its language can start warm, and nothing in the program could tell that from a fresh start.
/// `folder` holds the result of compiling.
bool can_start_warm(const BuildPlan& plan, const fs::path& folder, const sandbox::Command& fresh);

/// The last argument of `fresh` names the program. The runtime expects that again with each test's arguments.
sandbox::Command warm_python(sandbox::Command fresh, const Program& program, const fs::path& folder);

/// `launcher` is the folder with java_launcher(), compiled.
sandbox::Command warm_java(sandbox::Command fresh, const fs::path& launcher, Bytes heap);
Program java_launcher(const Language& language);

}  // namespace judge
