#pragma once

#include <functional>
#include <mutex>
#include <string>

#include "judge/authoring/verification.hpp"
#include "judge/grading/job_pool.hpp"
#include "judge/grading/prepared_problem.hpp"

namespace judge {

/// One problem's verification while it goes on. Findings can be added from many threads at once.
class Verifier {
public:
    Verifier(const PreparedProblem& subject, const JobPool& chosen_pool, Verification& outcome)
        : prepared(subject),
          programs(subject.programs()),
          problem(subject.problem()),
          pool(chosen_pool),
          result(outcome) {}

    /// Findings belong to `check` while `work` runs. What it throws becomes one too.
    void run(Check check, const std::function<void()>& work);

    /// A ProblemError on one item does not stop the others, but a few do: a program that hangs would hang on
    /// all.
    void for_each(std::string_view activity, std::size_t count, const std::function<void(std::size_t)>& work);

    /// Lines after the first of `text` are the finding's details. One that is known already is left out.
    void add(Severity severity, const fs::path& file, const std::string& text, int line = 0);
    void error(const fs::path& file, const std::string& text, int line = 0) {
        add(Severity::invalid, file, text, line);
    }
    void error(const ProblemError& fault);
    void warn(const fs::path& file, const std::string& text, int line = 0) {
        add(Severity::warning, file, text, line);
    }

    void leave_unchecked(const fs::path& file, const std::string& reason);

    [[nodiscard]] bool has_error_in(const fs::path& file, std::optional<int> line = std::nullopt);

    const PreparedProblem& prepared;
    const ProblemPrograms& programs;
    const Problem& problem;
    const JobPool& pool;
    Verification& result;
    std::vector<fs::path> usable_validators;

private:
    Check check_ = Check::spec;
    std::mutex mutex_;
};

}  // namespace judge
