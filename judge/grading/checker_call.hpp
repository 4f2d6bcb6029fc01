#pragma once

#include "judge/grading/problem_program.hpp"
#include "judge/grading/test_data.hpp"

namespace judge {

/// A checker or an interactor at work on one test, by either convention. Its feedback folder lasts from one
/// pass to the next. Throws ProblemError if the program fails.
class CheckerCall {
public:
    CheckerCall(const ProblemProgram& program, const Comparison& comparison, const TestData& data);

    CheckResult check(const Descriptor& input, const Descriptor& output);

    /// The two halves of an interactor's run.
    sandbox::Command start_interacting(const Descriptor& input);
    CheckResult conclude(const sandbox::Run& run);

    /// As far as its ending shows.
    [[nodiscard]] bool accepts(const sandbox::Report& report) const;

    /// Takes a file out of the feedback folder. It is not open if there was none.
    Descriptor take(const std::string& name);

    static constexpr const char* next_pass = "nextpass.in";
    static constexpr const char* testlib_log = "interaction.out";

private:
    sandbox::Command prepare(const Descriptor& input, const Descriptor* output);
    [[nodiscard]] CheckResult read_check_result(const sandbox::Run& run) const;

    const ProblemProgram& program_;
    const Comparison& comparison_;
    const TestData& data_;
    TemporaryFolder files_;
    TemporaryFolder feedback_;
    std::optional<TemporaryFolder> earlier_feedback_;
};

}  // namespace judge
