#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "judge/grading/judging_options.hpp"
#include "judge/grading/test_runner.hpp"

namespace judge {

/// Runs a compiled program on inputs of its own choice, and puts the results and the verdict in the
/// judgement. It returns the test that decided the verdict, if one did.
using TestDriver = std::function<std::optional<TestData>(TestRunner&, Judgement&)>;

/// A problem that is ready to judge programs; Engine::prepare makes one. It never changes, copies are cheap,
/// and many threads can use it at once.
class PreparedProblem {
public:
    explicit PreparedProblem(std::shared_ptr<const ProblemPrograms> programs)
        : programs_(std::move(programs)), problem_(programs_, &programs_->problem()) {}

    [[nodiscard]] const Problem& problem() const { return *problem_; }
    [[nodiscard]] const ProblemPrograms& programs() const { return *programs_; }
    [[nodiscard]] const LanguageTable& languages() const { return programs_->languages(); }

    /// `problem` is this one with fewer tests or other limits. The two share their programs and answers.
    [[nodiscard]] PreparedProblem adjusted(Problem problem) const;
    [[nodiscard]] PreparedProblem without_tests() const;

    /// Compiles `program` once, and runs it on the problem's tests. Any failure of ours comes back as JE.
    [[nodiscard]] Judgement judge(const Program& program, const JudgingOptions& options = {}) const;

    /// The same, but `driver` chooses the inputs.
    [[nodiscard]] Judgement judge(const Program& program, const JudgingOptions& options,
                                  const TestDriver& driver) const;

    /// Whether `known` leaves no test to run, so that judge() does not even compile.
    [[nodiscard]] bool is_settled_by(const KnownResults& known) const;

    /// The JE for a program that could not be judged.
    [[nodiscard]] Judgement judge_error(const Program& program, const std::string& reason) const;

private:
    std::shared_ptr<const ProblemPrograms> programs_;
    std::shared_ptr<const Problem> problem_;
};

RunLimits limits_for(const Problem& problem, const Language& language);

/// The JE for a program that could not be judged, when there is not even a prepared problem.
Judgement judge_error_for(const Problem& problem, const Program& program, const Language& language,
                          const std::string& reason);

/// For callers that cannot go on after a JE. Throws ProblemError or HostError.
void throw_if_judge_error(const Judgement& judgement);

}  // namespace judge
