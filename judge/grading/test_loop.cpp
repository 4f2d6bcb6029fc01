#include "judge/grading/test_loop.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "judge/grading/job_pool.hpp"
#include "judge/model/scoring.hpp"

namespace judge {
namespace {

/// Works through a schedule on as many threads as call work().
class TestLoop {
public:
    TestLoop(const Problem& problem, TestRunner& runner, const JudgingOptions& options)
        : problem_(problem), runner_(runner), options_(options), schedule_(problem, options.shortcuts) {}

    /// Returns when all is done, or when there are idle jobs to take on.
    void work() {
        try {
            while (const std::optional<std::size_t> test = wait_for_test()) {
                record(*test, result_of(*test));
                if (options_.idle_jobs != nullptr && *options_.idle_jobs > 0) {
                    return;
                }
            }
        } catch (...) {
            // The others may be waiting for the test that will now never finish.
            const std::scoped_lock lock(mutex_);
            abandoned_ = true;
            changed_.notify_all();
            throw;
        }
    }

    /// A further job must start a runner of its own, by when a few quick tests would long be over.
    void help() {
        constexpr std::chrono::milliseconds head_start(8);
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, head_start, [&] { return abandoned_ || schedule_.is_done(); });
        lock.unlock();
        work();
    }

    [[nodiscard]] bool is_done() const { return schedule_.is_done(); }
    std::vector<TestResult> take_results() { return schedule_.take_results(); }

private:
    TestResult result_of(std::size_t test) {
        if (options_.known.contains(test)) {
            return options_.known.at(test);
        }
        TestRun run = runner_.run_test(problem_.tests[test], points_of_test(schedule_.group_of(test), test));
        if (options_.on_run) {
            options_.on_run(test, run);
        }
        return std::move(run.result);
    }

    std::optional<std::size_t> wait_for_test() {
        std::unique_lock lock(mutex_);
        while (!abandoned_ && !schedule_.is_done()) {
            if (const std::optional<std::size_t> test = schedule_.start_next()) {
                return test;
            }
            changed_.wait(lock);
        }
        return std::nullopt;
    }

    void record(std::size_t test, TestResult result) {
        const std::scoped_lock lock(mutex_);
        failed_ += is_failure(result.verdict()) ? 1 : 0;
        schedule_.finish(test, std::move(result));
        changed_.notify_all();
        options_.on_progress({.stage = JudgingProgress::Stage::testing,
                              .finished = schedule_.settled(),
                              .failed = failed_,
                              .total = problem_.tests.size()});
    }

    const Problem& problem_;
    TestRunner& runner_;
    const JudgingOptions& options_;
    std::mutex mutex_;
    std::condition_variable changed_;
    Schedule schedule_;
    std::size_t failed_ = 0;
    bool abandoned_ = false;
};

}  // namespace

std::vector<TestResult> run_tests(const Problem& problem, TestRunner& runner, const JudgingOptions& options) {
    TestLoop loop(problem, runner, options);

    std::size_t borrowed = 0;
    while (!loop.is_done()) {
        borrowed += options.idle_jobs == nullptr ? 0 : options.idle_jobs->exchange(0);
        std::atomic<bool> has_started = false;
        run_jobs(std::min(options.jobs + borrowed, problem.tests.size()),
                 [&] { has_started.exchange(true) ? loop.help() : loop.work(); });
    }
    if (options.idle_jobs != nullptr) {
        *options.idle_jobs += borrowed;
    }
    return loop.take_results();
}

}  // namespace judge
