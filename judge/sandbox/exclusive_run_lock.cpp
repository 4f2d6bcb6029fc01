#include "judge/sandbox/exclusive_run_lock.hpp"

namespace judge::sandbox {

ExclusiveRunLock::Guard::Guard(ExclusiveRunLock& run_lock, Concurrency concurrency)
    : run_lock_(run_lock), concurrency_(concurrency) {
    std::unique_lock lock(run_lock.mutex_);
    if (concurrency == Concurrency::exclusive) {
        ++run_lock.exclusive_runs_;
        run_lock.changed_.wait(lock, [&] { return run_lock.inside_ == 0; });
    } else {
        run_lock.changed_.wait(lock, [&] { return run_lock.exclusive_runs_ == 0; });
    }
    found_others_ = run_lock.inside_++ > 0;
    number_ = ++run_lock.admitted_;
}

ExclusiveRunLock::Guard::~Guard() {
    const std::scoped_lock lock(run_lock_.mutex_);
    --run_lock_.inside_;
    run_lock_.exclusive_runs_ -= concurrency_ == Concurrency::exclusive ? 1 : 0;
    run_lock_.changed_.notify_all();
}

bool ExclusiveRunLock::Guard::ran_concurrently() const {
    const std::scoped_lock lock(run_lock_.mutex_);
    return found_others_ || run_lock_.admitted_ != number_;
}

}  // namespace judge::sandbox
