#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>

namespace judge::sandbox {

enum class Concurrency : std::uint8_t { shared, exclusive };

/// Lets many runs go at once, or one run alone, and tells each whether it overlapped with another. Unlike a
/// shared_mutex, it never starves a run that needs to be alone.
class ExclusiveRunLock {
public:
    class Guard {
    public:
        Guard(ExclusiveRunLock& run_lock, Concurrency concurrency);
        Guard(const Guard&) = delete;
        Guard& operator=(const Guard&) = delete;
        ~Guard();

        [[nodiscard]] bool ran_concurrently() const;

    private:
        ExclusiveRunLock& run_lock_;
        Concurrency concurrency_;
        bool found_others_ = false;
        std::uint64_t number_ = 0;
    };

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    int inside_ = 0;
    int exclusive_runs_ = 0;  ///< Waiting or inside.
    std::uint64_t admitted_ = 0;
};

}  // namespace judge::sandbox
