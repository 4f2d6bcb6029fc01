#pragma once

#include "judge/grading/fair_timing.hpp"
#include "judge/grading/output_checker.hpp"
#include "judge/grading/working_folder.hpp"
#include "judge/model/judgement.hpp"

namespace judge {

struct TestRun {
    TestResult result;
    Descriptor output;
};

/// Runs one compiled submission on a test, and checks the outcome. Can be used from many threads at once.
class TestRunner {
public:
    /// Builds the checker, if the problem has one. Throws ProblemError if that fails.
    TestRunner(const ProblemPrograms& programs, const Executable& submission, const RunLimits& limits);

    /// A failure of ours comes back as a JE result.
    TestResult run_test(const Test& test, double points);

    /// A failure of ours is thrown.
    TestRun run(const TestData& data);

    /// A runtime that cannot start crashes, runs out of memory or hangs. This says whether any run did
    /// something else.
    [[nodiscard]] bool has_surely_started() const { return has_started_; }

private:
    /// `check` is set by an interaction.
    sandbox::Run execute(const sandbox::Command& command, const TestData& data,
                         sandbox::Concurrency concurrency, std::optional<CheckResult>& check) const;

    /// For a test that lost points.
    Doubts doubts_about(const sandbox::Command& command, const TestData& data, const sandbox::Run& outcome);

    /// These complete `result`, and return what there is to show of it.
    std::optional<Evidence> check_output(const TestData& data, const Descriptor& output,
                                         TestResult& result) const;
    std::optional<Evidence> check_interaction(const TestData& data, const sandbox::Run& outcome,
                                              const CheckResult& check, TestResult& result) const;
    std::optional<Evidence> check_failure(const TestData& data, const sandbox::Run& outcome,
                                          TestResult& result) const;

    const ProblemPrograms& programs_;
    const Executable& submission_;
    sandbox::Command command_;
    WorkingFolder folder_;  ///< For the tests that bring no files.
    FairTiming timing_;
    OutputChecker checker_;
    std::atomic<bool> has_started_ = false;
    std::mutex mutex_;
    std::optional<bool> needs_processes_;
};

/// The parts of a test and an output that are worth showing.
Evidence collect_evidence(const TestData& data, const Descriptor& output,
                          const std::optional<Difference>& difference);

}  // namespace judge
