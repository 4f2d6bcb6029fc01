#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <stop_token>

#include "judge/grading/job_pool.hpp"
#include "judge/grading/schedule.hpp"

namespace judge {

struct TestRun;

/// Results that need not be found again, by test index.
using KnownResults = std::map<std::size_t, TestResult>;

/// One event while a program is judged.
struct JudgingProgress {
    enum class Stage : std::uint8_t { compiling, testing, locating_crash };

    Stage stage = Stage::compiling;
    std::size_t finished = 0;  ///< These three count tests, in the `testing` stage.
    std::size_t failed = 0;
    std::size_t total = 0;
};

struct JudgingOptions {
    std::size_t jobs = 1;
    /// Jobs that have nothing else to do. Whoever takes some gives them back.
    std::atomic<std::size_t>* idle_jobs = nullptr;
    KnownResults known;
    /// `known` is from an unfinished judging, so the checks that follow the tests are due even if it is
    /// complete.
    bool resumes = false;

    Shortcuts shortcuts;
    /// Compiles again to explain a failure: for the line of a crash, or for a standard that takes the
    /// program.
    bool investigates = false;
    bool uses_cache = true;  ///< For the compiled program.

    /// Called when a stage begins, and after each test. Never called twice at once.
    std::function<void(const JudgingProgress&)> on_progress = ignore_progress;

    /// Called with a test's index when it has run, from any of the jobs' threads. May be empty.
    std::function<void(std::size_t, const TestRun&)> on_run;

    /// A request ends this job's programs, and makes judging throw Cancelled. Other jobs go on.
    std::stop_token stop;
};

}  // namespace judge
