#pragma once

#include "judge/grading/builder.hpp"
#include "judge/harness/call_harness.hpp"
#include "judge/harness/framework.hpp"

namespace judge {

/// All that one submission is built into for a problem's tests: a program, a harness for all calls, and one
/// for each file of unit tests. Each is compiled once.
class Builds {
public:
    /// Neither compilers nor programs will see `secrets`. Throws HostError.
    Builds(Builder& builder, const Problem& problem, Program program, std::vector<fs::path> secrets,
           bool uses_cache = true);

    /// What a test starts.
    struct Target {
        const Executable* executable = nullptr;
        std::vector<std::string> arguments;
        std::string error;  ///< The compiler's words, if there is no executable.
        Duration start_up{};
    };

    /// Null if the submission's own code compiles. Nothing else may be asked if it does not.
    [[nodiscard]] const Build* failure() const { return any_ == nullptr ? &own_ : nullptr; }

    [[nodiscard]] const Program& program() const { return program_; }

    /// For what all have in common, such as the toolchain.
    [[nodiscard]] const Executable& any() const { return *any_; }

    [[nodiscard]] Target target_for(const Stimulus& stimulus) const;

    /// For several tests of one file; with no names, for all.
    [[nodiscard]] Target target_for(const std::string& unit_file,
                                    const std::vector<std::string>& names) const;
    [[nodiscard]] const Framework& framework_for(const std::string& unit_file) const {
        return units_.at(unit_file).framework;
    }

    Builds(const Builds&) = delete;
    Builds& operator=(const Builds&) = delete;

private:
    struct UnitBuild {
        ProgramFile file;
        Framework framework;
        Build build;
    };

    void rule_out_our_faults(const Problem& problem) const;

    Program program_;
    Build own_;            ///< The program. For a submission that is only called, just its compile error.
    Build without_tests_;  ///< Only made if nothing else compiles.
    std::optional<CallHarness> calls_;
    Build for_calls_;
    std::map<std::string, UnitBuild> units_;
    const Executable* any_ = nullptr;
};

}  // namespace judge
