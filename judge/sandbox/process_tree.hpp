// The descendants of the calling process, as /proc shows them. The caller is single-threaded, and is pid 1 or
// a subreaper, so that no orphan leaves the tree.
#pragma once

#include <unistd.h>

#include <map>
#include <vector>

#include "judge/base/units.hpp"

namespace judge::sandbox {

/// Kills and reaps every descendant.
void end_descendants();

/// What one process has used so far.
struct ProcessUsage {
    Duration cpu{};
    Bytes peak_memory;
    Bytes mapped_files;  ///< The part of its resident memory that a fork does not inherit.
    long threads = 0;
};
ProcessUsage usage_of(pid_t process);

/// Adds up what the descendants of `ancestor` use, each time it is asked to look.
class UsageMeter {
public:
    explicit UsageMeter(pid_t ancestor = ::getpid(), Duration cpu_before = {})
        : ancestor_(ancestor), cpu_before_(cpu_before) {}

    /// `shared` is memory that they may hold without its being resident.
    void look(Bytes shared);

    /// Of every process ever seen, so that one that nobody reaps still counts.
    [[nodiscard]] Duration cpu() const;
    [[nodiscard]] Bytes peak_memory() const { return peak_memory_; }
    [[nodiscard]] long threads() const { return threads_; }
    [[nodiscard]] const std::vector<pid_t>& processes() const { return processes_; }

    /// Whether no thread is running, ready to, or waiting for a disk.
    [[nodiscard]] bool all_are_asleep() const;

    /// How long the threads have been ready to run without getting a processor.
    Duration time_kept_waiting();

private:
    pid_t ancestor_;
    Duration cpu_before_;
    std::vector<pid_t> processes_;
    std::map<pid_t, Duration> cpu_of_process_;
    std::map<pid_t, Duration> wait_of_thread_;
    Bytes peak_memory_;
    long threads_ = 0;
};

}  // namespace judge::sandbox
