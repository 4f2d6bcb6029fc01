#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace judge {

/// The processors that this process may use.
std::size_t available_jobs();

/// Calls `work` on `jobs` threads at once, this one among them, and waits for them all. Then throws the first
/// exception that any of them threw.
void run_jobs(std::size_t jobs, const std::function<void()>& work);

/// Named, because a lambda written as a member's default can make clang-tidy report false findings.
inline constexpr auto ignore_progress = [](const auto&...) {};

/// How many jobs a long piece of work may use, and where it reports its progress.
struct JobPool {
    std::size_t jobs = 1;

    /// `total` is 0 where it is not known. Never called twice at once.
    std::function<void(std::string_view activity, std::size_t done, std::size_t total)> on_progress =
        ignore_progress;

    /// Calls `work` for each index below `count`. After an exception no more are started. The exception with
    /// the lowest index is passed on, so that the error does not depend on the number of jobs.
    void for_each(std::string_view activity, std::size_t count,
                  const std::function<void(std::size_t)>& work) const;
};

}  // namespace judge
