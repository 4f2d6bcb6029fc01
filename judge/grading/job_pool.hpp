#pragma once

#include <cstddef>
#include <functional>

namespace judge {

/// The processors that this process may use.
std::size_t available_jobs();

/// Calls `work` on `jobs` threads at once, this one among them, and waits for them all. Then throws the first
/// exception that any of them threw.
void run_jobs(std::size_t jobs, const std::function<void()>& work);

/// Calls `work` for each index below `count`. After an exception no more are started, and of those thrown the
/// one with the lowest index is passed on, so that the error does not depend on the number of jobs.
void for_each_index(std::size_t count, std::size_t jobs, const std::function<void(std::size_t)>& work);

}  // namespace judge
