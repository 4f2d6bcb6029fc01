// From a row of the language table to commands for the sandbox.
#pragma once

#include <string>
#include <vector>

#include "judge/languages/toolchain.hpp"
#include "judge/model/limits.hpp"
#include "judge/model/program.hpp"
#include "judge/sandbox/command.hpp"

namespace judge {

/// Throws ValueError if a command of the table holds a {placeholder} that means nothing.
void check_placeholders(const std::vector<std::string>& command);

/// A program, and how to build and start it. It refers to its parts, which must outlive it.
struct BuildPlan {
    const Toolchain& toolchain;
    const Program& program;
    const std::vector<std::string>& flags;
    bool uses_link_flags = true;
    Allowance for_compiler;
    fs::path precompiled;  ///< Empty if there are none.

    /// To be run among the program's files, which leaves the result beside them. The language must have a
    /// compile step.
    [[nodiscard]] sandbox::Command compile_command() const;
    [[nodiscard]] sandbox::Command precompiled_command() const;

    /// `folder` holds the result of compiling.
    [[nodiscard]] sandbox::Command run_command(const fs::path& folder, const RunLimits& limits) const;
};

}  // namespace judge
