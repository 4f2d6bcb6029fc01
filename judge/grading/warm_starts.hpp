#pragma once

#include <mutex>

#include "judge/grading/invocation.hpp"
#include "judge/sandbox/warm_runtime.hpp"

namespace judge {

/// Runs one executable's tests in runtimes that are started once, wherever that cannot change a verdict. Can
/// be used from many threads at once; each then has a runtime of its own.
class WarmStarts {
public:
    /// For fewer runs, starting a runtime that can be reused costs more than it saves.
    static constexpr std::size_t fewest_runs = 3;

    /// `fresh` starts the executable with no arguments, under `limits`.
    WarmStarts(Builder& builder, const Executable& executable, sandbox::Command fresh,
               const RunLimits& limits, std::size_t expected_runs);

    /// Nothing if it has to start fresh, perhaps because it came near a limit. Its times include the
    /// runtime's start.
    std::optional<sandbox::Run> run(const Invocation& invocation);

    /// If not, a test that failed warm must run again fresh, and that run count.
    [[nodiscard]] bool failures_count() const;

    /// Tells what came of that.
    void compare(const TestResult& warm, const TestResult& fresh);

private:
    struct Runtime {
        std::unique_ptr<sandbox::WarmRuntime> process;
        Duration used{};  ///< All of its CPU time so far.
    };

    std::optional<Runtime> take_runtime();
    [[nodiscard]] sandbox::Command runtime_command() const;
    [[nodiscard]] sandbox::Limits share_for(const Runtime& jvm) const;
    [[nodiscard]] bool is_conclusive(const sandbox::Run& run) const;

    Builder& builder_;
    const Executable& executable_;
    sandbox::Command fresh_;
    RunLimits limits_;
    bool forks_;
    std::size_t expected_runs_;

    mutable std::mutex mutex_;
    std::optional<bool> is_possible_;  ///< Found out when it first matters.
    bool failures_count_ = false;
    std::size_t runs_ = 0;
    std::size_t wasted_runs_ = 0;
    std::vector<Runtime> idle_;
};

}  // namespace judge
