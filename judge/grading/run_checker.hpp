#pragma once

#include "judge/grading/output_checker.hpp"

namespace judge {

/// Gives the verdict on each of one submission's runs. Can be used from many threads at once.
class RunChecker {
public:
    RunChecker(const ProblemPrograms& programs, const Builds& builds, const RunLimits& limits);

    /// `interaction` is what the interactor said, if there is one. An exception that a harness caught, and
    /// that the test does not expect, is added to `seen` as the crash that it is.
    TestResult check(const TestData& data, Observation& seen,
                     const std::optional<CheckResult>& interaction) const;

    /// For a test that cannot run, since the compiler rejects it with this `error`.
    [[nodiscard]] TestResult check_uncompiled(const TestData& data, const std::string& error) const;

    [[nodiscard]] const OutputChecker& output() const { return output_; }

private:
    /// These complete `result`, and return what there is to show of it.
    std::optional<Evidence> check_results(const TestData& data, const Observation& seen,
                                          TestResult& result) const;
    std::optional<Evidence> check_output(const TestData& data, const Descriptor& output,
                                         TestResult& result) const;
    std::optional<Evidence> check_interaction(const TestData& data, const sandbox::Run& outcome,
                                              const CheckResult& check, TestResult& result) const;
    std::optional<Evidence> check_failure(const TestData& data, const Observation& seen,
                                          TestResult& result) const;

    const ProblemPrograms& programs_;
    const Program& program_;
    const Language& language_;
    fs::path folder_;
    RunLimits limits_;
    OutputChecker output_;
};

}  // namespace judge
