#pragma once

#include "judge/grading/fair_timing.hpp"
#include "judge/grading/output_checker.hpp"
#include "judge/model/judgement.hpp"

namespace judge {

struct TestRun {
    TestResult result;
    Descriptor output;
};

/// Puts one compiled submission to tests. Can be used from many threads at once.
class TestRunner {
public:
    /// Builds the checker, if the problem has one. Throws ProblemError if that fails.
    TestRunner(ProblemPrograms& programs, const Executable& submission, const RunLimits& limits);

    /// A failure of ours comes back as a JE result.
    TestResult examine(const Test& test, double points);

    /// A failure of ours is thrown.
    TestRun attempt(const TestData& data);

private:
    /// These complete `result`, and return what there is to show of it.
    std::optional<Evidence> check_output(const TestData& data, const Descriptor& output,
                                         TestResult& result) const;
    std::optional<Evidence> check_interaction(const TestData& data, const sandbox::Run& run,
                                              const CheckResult& check_result, TestResult& result) const;
    std::optional<Evidence> check_failure(const TestData& data, const sandbox::Run& run,
                                          TestResult& result) const;

    ProblemPrograms& programs_;
    const Executable& submission_;
    sandbox::Command command_;
    FairTiming timing_;
    OutputChecker checker_;
};

/// The parts of a test and an output that are worth showing.
Evidence collect_evidence(const TestData& data, const Descriptor& output,
                          const std::optional<Difference>& difference);

}  // namespace judge
