#pragma once

#include "judge/grading/evidence.hpp"
#include "judge/grading/fair_timing.hpp"
#include "judge/grading/run_checker.hpp"
#include "judge/grading/unit_runs.hpp"
#include "judge/grading/warm_starts.hpp"
#include "judge/model/judgement.hpp"

namespace judge {

struct TestRun {
    TestResult result;
    Descriptor output;
};

/// Runs one compiled submission on a test, and checks the outcome. Can be used from many threads at once.
class TestRunner {
public:
    /// `problem` has the tests that will be run. Builds the checker, if there is one, and throws ProblemError
    /// if that fails.
    TestRunner(const ProblemPrograms& programs, const Problem& problem, const Builds& builds,
               const RunLimits& limits, std::size_t expected_runs);

    /// A failure of ours comes back as a JE result.
    TestRun run_test(const Test& test, double points);

    /// A failure of ours is thrown.
    TestRun run(const TestData& data);

    /// A runtime that cannot start crashes, runs out of memory or hangs. This says whether any run did
    /// something else.
    [[nodiscard]] bool has_surely_started() const { return has_started_; }

private:
    /// The ways to start one executable.
    struct Starts {
        Launcher fresh;
        std::unique_ptr<WarmStarts> warm;  ///< Null if the problem allows none.
    };

    const Starts& starts_for(const Executable& executable, Duration start_up);

    /// In these two, `check` is that of an interaction. `warm` may be null.
    Observation observe(const Invocation& invocation, WarmStarts* warm, const TestData& data,
                        std::optional<CheckResult>& check);
    sandbox::Run execute(const sandbox::Command& command, const Descriptor& input, const TestData& data,
                         sandbox::Concurrency concurrency, std::optional<CheckResult>& check) const;

    /// For a test that lost points.
    Doubts doubts_about(const Invocation& invocation, const TestData& data, const sandbox::Run& outcome);

    /// For a test that has passed. If it finds an error, it changes `result` and returns the evidence.
    std::optional<Evidence> check_memory(const TestData& data, const Builds::Target& target,
                                         const sandbox::Run& outcome, TestResult& result);

    const ProblemPrograms& programs_;
    const Builds& builds_;
    const Language& language_;
    RunLimits limits_;
    bool starts_fresh_;
    std::size_t expected_runs_;
    OncePerPath<Executable> for_memory_check_;  ///< These two by an executable's folder.
    OncePerPath<Starts> starts_;
    std::map<std::string, UnitRuns> unit_runs_;
    FairTiming timing_;
    RunChecker checker_;
    std::atomic<bool> has_started_ = false;
    std::mutex mutex_;
    std::optional<bool> needs_processes_;
};

}  // namespace judge
