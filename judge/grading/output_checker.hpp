#pragma once

#include <optional>
#include <vector>

#include "judge/grading/problem_programs.hpp"
#include "judge/submission/likely_prompts.hpp"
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
    OutputChecker(const ProblemPrograms& programs, const Program& submission, const Language& language);

    [[nodiscard]] CheckedOutput check(const TestData& data, const Descriptor& output,
                                      const MinorFaults& ignored) const;

    /// For asking what might have been: a checker's failure is a no, since it must not change a verdict.
    [[nodiscard]] bool holds_the_answer(const TestData& data, const Descriptor& output,
                                        const MinorFaults& ignored) const;

    /// For an output that was rejected.
    [[nodiscard]] std::optional<Diagnosis> diagnose(const TestData& data, const Descriptor& output) const;

    /// For an output that was rejected, and would be right but for text that may be a prompt, in the output
    /// or in the answer.
    [[nodiscard]] Doubts doubts_about_prompts(const TestData& data, const Descriptor& output) const;

    /// The output without the marks around its prompts.
    [[nodiscard]] Descriptor as_printed(Descriptor output) const;

private:
    /// The ways to read an output if its prompts do not count, the likeliest first.
    [[nodiscard]] std::vector<std::string> readings_of(const std::string& output, const TestData& data) const;
    [[nodiscard]] std::string without_likely_prompts(const std::string& output, const TestData& data,
                                                     LikelyPrompts::Reach reach) const;
    [[nodiscard]] std::size_t answers_with(std::string_view line_start) const;
    [[nodiscard]] std::optional<Diagnosis> near_miss_in(const TestData& data, const Descriptor& output) const;

    [[nodiscard]] CheckedOutput check_as_it_is(const TestData& data, const Descriptor& output,
                                               const MinorFaults& ignored) const;

    const ProblemPrograms& programs_;
    std::vector<Prompt> prompts_;
    LikelyPrompts likely_;
    mutable OncePerPath<std::vector<std::string>> answers_;  ///< The start of each, after a line break.
};

}  // namespace judge
