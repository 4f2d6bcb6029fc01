#pragma once

#include <string>
#include <vector>

#include "judge/grading/builder.hpp"

namespace judge {

/// A program that belongs to a problem: its reference, generator, validator, checker or interactor. It is
/// sandboxed like any other, with generous limits. Can be run from many threads at once.
class ProblemProgram {
public:
    /// Throws ProblemError if `source` does not compile.
    ProblemProgram(Builder& builder, const Problem& problem, const fs::path& source);

    [[nodiscard]] const fs::path& source() const { return source_; }
    [[nodiscard]] const Executable& executable() const { return executable_; }
    [[nodiscard]] sandbox::Command command(const std::vector<std::string>& arguments) const;

    /// `command` is one of this program's.
    [[nodiscard]] sandbox::Run run(const sandbox::Command& command, const Descriptor& input) const;

    /// What it prints. Throws ProblemError unless it succeeds.
    [[nodiscard]] Descriptor output(const std::vector<std::string>& arguments, const Descriptor& input,
                                    const std::string& occasion) const;

    /// Throws the ProblemError for a run that ended as it should not have. `occasion` completes "failed ...",
    /// as in "on sample/1".
    [[noreturn]] void fail(const sandbox::Run& run, const std::string& occasion,
                           std::string_view advice = {}) const;

    /// A scratch folder that this program can read, and no other.
    [[nodiscard]] TemporaryFolder make_folder() const;

private:
    sandbox::Sandbox& sandbox_;
    fs::path source_;
    Executable executable_;
    sandbox::Command command_;
};

RunLimits limits_for_problem_programs(const Limits& problem, const Language& language);

sandbox::Command command_for_problem_program(const Executable& executable, const Limits& problem);

}  // namespace judge
