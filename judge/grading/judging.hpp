#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "judge/grading/builder.hpp"
#include "judge/model/judgement.hpp"

namespace judge {

struct JudgingOptions {
    std::size_t jobs = 1;

    /// Gives up a group whose first tests all time out. It can cost points, so it is not for giving marks.
    bool skip_after_timeouts = false;

    /// Called once the program is compiled, then after each test; never twice at once.
    std::function<void(std::size_t settled, std::size_t failed)> on_progress;
};

/// Compiles `program` once, and runs it on the problem's tests. Any failure of ours comes back as JE.
Judgement judge_submission(Builder& builder, const Problem& problem, const Program& program,
                           const JudgingOptions& options);

/// The JE for a submission that could not be judged at all.
Judgement unjudged(const Problem& problem, const Program& program, const Language& language,
                   const std::string& reason);

}  // namespace judge
