#pragma once

#include <string>
#include <vector>

#include "judge/grading/builder.hpp"

namespace judge {

/// One of the problem's own programs failed. It names the program, and quotes what that said.
class ToolError : public HostError {
    using HostError::HostError;
};

/// A program that belongs to a problem: its reference, generator or validator. It is sandboxed like any
/// other, with generous limits. Can be run from many threads at once.
class Tool {
public:
    /// Throws ToolError if `source` does not compile.
    Tool(Builder& builder, const Problem& problem, const fs::path& source);

    /// `occasion` completes "failed ...", as in "on sample/1". Throws ToolError unless the program ended by
    /// exiting, with whatever status.
    [[nodiscard]] sandbox::Run run(const std::vector<std::string>& arguments, const Descriptor& input,
                                   const std::string& occasion) const;

    /// What it prints. Throws ToolError unless it succeeds.
    [[nodiscard]] Descriptor output(const std::vector<std::string>& arguments, const Descriptor& input,
                                    const std::string& occasion) const;

private:
    [[noreturn]] void fail(const sandbox::Run& run, const std::string& occasion) const;

    sandbox::Sandbox& sandbox_;
    fs::path source_;
    Executable executable_;
    sandbox::Command command_;
};

}  // namespace judge
