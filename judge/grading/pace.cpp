#include "judge/grading/pace.hpp"

#include <mutex>

#include "judge/grading/job_pool.hpp"

namespace judge {

void JobPool::for_each(std::string_view activity, std::size_t count,
                       const std::function<void(std::size_t)>& work) const {
    std::mutex mutex;
    std::size_t done = 0;
    on_progress(activity, done, count);
    for_each_index(count, jobs, [&](std::size_t index) {
        work(index);
        const std::scoped_lock lock(mutex);
        on_progress(activity, ++done, count);
    });
}

}  // namespace judge
