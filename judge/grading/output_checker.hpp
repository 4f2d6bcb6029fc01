#pragma once

#include <optional>
#include <vector>

#include "judge/grading/problem_programs.hpp"
#include "judge/submission/prompts.hpp"

namespace judge {

/// An output, as the problem's leniency lets it be read.
struct CheckedOutput {
    CheckResult check;
    MinorFaults forgiven;
    Descriptor without_prompts;  ///< Open only if that is what was checked.
};

/// Checks one program's outputs. Can be used from many threads at once.
class OutputChecker {
public:
    OutputChecker(const ProblemPrograms& programs, const Executable& submission);

    [[nodiscard]] CheckedOutput check(const TestData& data, const Descriptor& output,
                                      const MinorFaults& ignored) const;

    /// For asking what might have been: a checker's failure is a no, since it must not change a verdict.
    [[nodiscard]] bool holds_the_answer(const TestData& data, const Descriptor& output,
                                        const MinorFaults& ignored) const;

    /// For an output that was rejected.
    [[nodiscard]] std::optional<Diagnosis> diagnose(const TestData& data, const Descriptor& output) const;

private:
    [[nodiscard]] CheckedOutput check_as_it_is(const TestData& data, const Descriptor& output,
                                               const MinorFaults& ignored) const;

    const ProblemPrograms& programs_;
    std::vector<Prompt> prompts_;
};

}  // namespace judge
