#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <map>
#include <string>

#include "judge/grading/problem_programs.hpp"
#include "judge/grading/schedule.hpp"
#include "judge/model/judgement.hpp"

namespace judge {

/// Results that need not be found again, by test index.
using KnownResults = std::map<std::size_t, TestResult>;

struct JudgingOptions {
    std::size_t jobs = 1;
    /// Jobs that have nothing else to do. Whoever takes some gives them back.
    std::atomic<std::size_t>* idle_jobs = nullptr;
    KnownResults known;

    Shortcuts shortcuts;
    bool locates_crash = false;  ///< On the test that decides the verdict; it can cost a second compilation.

    /// Called once the program is compiled, then after each test; never twice at once.
    std::function<void(std::size_t settled, std::size_t failed)> on_progress;
};

/// Compiles `program` once, and runs it on the problem's tests. Any failure of ours comes back as JE.
/// `problem` is that of `programs`, perhaps with fewer tests or other limits.
Judgement judge_submission(ProblemPrograms& programs, const Problem& problem, const Program& program,
                           const JudgingOptions& options);

/// Whether `known` leaves no test to run, so that judging does not even compile.
bool settles(const KnownResults& known, const Problem& problem);

/// Holds `program` to the source limit, and compiles it out of sight of the problem's secrets.
Build build_submission(Builder& builder, const Problem& problem, const Program& program);

/// A runtime that cannot start crashes, gives up on memory or hangs. So if all of `results` do, this throws
/// HostError unless a tiny program works.
void rule_out_the_toolchain(Builder& builder, const Problem& problem, const Executable& submission,
                            const std::vector<TestResult>& results);

RunLimits limits_for(const Problem& problem, const Language& language);

/// The JE for a submission that could not be judged at all.
Judgement judge_error_for(const Problem& problem, const Program& program, const Language& language,
                          const std::string& reason);

}  // namespace judge
