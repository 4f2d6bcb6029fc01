// The descendants of the calling process, as /proc shows them. The caller is single-threaded, and is pid 1 or
// a subreaper, so that no orphan leaves the tree.
#pragma once

#include <sys/types.h>

#include <map>
#include <vector>

#include "judge/base/units.hpp"

namespace judge::sandbox {

/// Kills and reaps every descendant.
void end_descendants();

/// Adds up what the descendants use, each time it is asked to look.
class UsageMeter {
public:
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
    std::vector<pid_t> processes_;
    std::map<pid_t, Duration> cpu_of_process_;
    std::map<pid_t, Duration> wait_of_thread_;
    Bytes peak_memory_;
    long threads_ = 0;
};

}  // namespace judge::sandbox
