// Tests that are interactive, or have several passes, or both.
#pragma once

#include "judge/grading/problem_programs.hpp"

namespace judge {

struct Interaction {
    /// How the last pass ended, with the most time and memory of any. Its output is the transcript. Where the
    /// interactor rejected first, the program counts as having ended well.
    sandbox::Run run;
    CheckResult check;  ///< It counts only if the program ended well.
};

/// Throws HostError.
Interaction run_interaction(const ProblemPrograms& programs, const sandbox::Command& submission,
                            const TestData& data, sandbox::Concurrency concurrency);

}  // namespace judge
