#include "judge/grading/job_pool.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "judge/base/interrupt.hpp"

namespace judge {
namespace {

void rethrow_first(const std::vector<std::exception_ptr>& failures) {
    for (const std::exception_ptr& failure : failures) {
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
}

}  // namespace

std::size_t available_jobs() {
    cpu_set_t allowed;
    const bool known = ::sched_getaffinity(0, sizeof allowed, &allowed) == 0;
    return std::max(1U,
                    known ? static_cast<unsigned>(CPU_COUNT(&allowed)) : std::thread::hardware_concurrency());
}

void run_jobs(std::size_t jobs, const std::function<void()>& work) {
    std::vector<std::exception_ptr> failures(std::max<std::size_t>(jobs, 1));
    const auto guarded = [&, stop = CancellationScope::current_token()](std::size_t job) {
        try {
            const CancellationScope scope(stop);
            work();
        } catch (...) {
            failures[job] = std::current_exception();
        }
    };
    std::vector<std::jthread> threads;
    for (std::size_t job = 1; job < jobs; ++job) {
        try {
            threads.emplace_back(guarded, job);
        } catch (const std::system_error&) {
            break;  // Fewer threads do the same work.
        }
    }
    guarded(0);
    threads.clear();
    rethrow_first(failures);
}

void JobPool::for_each(std::string_view activity, std::size_t count,
                       const std::function<void(std::size_t)>& work) const {
    std::mutex mutex;
    std::size_t done = 0;
    on_progress(activity, done, count);
    std::vector<std::exception_ptr> failures(count);
    std::atomic<std::size_t> next = 0;
    run_jobs(std::min(jobs, count), [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                work(index);
                const std::scoped_lock lock(mutex);
                on_progress(activity, ++done, count);
            } catch (...) {
                failures[index] = std::current_exception();
                next = count;
            }
        }
    });
    rethrow_first(failures);
}

}  // namespace judge
