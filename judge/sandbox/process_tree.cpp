#include "judge/sandbox/process_tree.hpp"

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <csignal>
#include <ctime>
#include <numeric>

#include "judge/base/errors.hpp"
#include "judge/base/files.hpp"
#include "judge/base/words.hpp"

namespace judge::sandbox {
namespace {

/// A process can end at any moment, so whatever cannot be read counts as nothing.
std::string read_proc(const std::string& path) try {
    return try_read_file("/proc/" + path).value_or("");
} catch (const HostError&) {
    return "";  // Ending the processes must go on through a shortage.
}

long to_number(std::string_view text) {
    long number = 0;
    text = trim(text);
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

long field(std::string_view status, std::string_view label) {
    const std::size_t at = status.find(label);
    return at == std::string_view::npos ? 0 : to_number(status.substr(at + label.size()));
}

std::vector<pid_t> threads_of(pid_t process) {
    std::vector<pid_t> threads;
    std::error_code gone;
    for (fs::directory_iterator entry(fmt::format("/proc/{}/task", process), gone), end;
         !gone && entry != end; entry.increment(gone)) {
        threads.push_back(static_cast<pid_t>(to_number(entry->path().filename().native())));
    }
    return threads;
}

void append_children(std::vector<pid_t>& list, pid_t process) {
    for (const pid_t thread : threads_of(process)) {
        for (const std::string& child :
             split_words(read_proc(fmt::format("{}/task/{}/children", process, thread)))) {
            list.push_back(static_cast<pid_t>(to_number(child)));
        }
    }
}

/// Once the main thread has left, only the other threads' files show the process's memory.
std::string status_of(pid_t process) {
    std::string status = read_proc(fmt::format("{}/status", process));
    if (status.find("\nVmRSS:") == std::string::npos) {
        if (const std::vector<pid_t> threads = threads_of(process); !threads.empty()) {
            status = read_proc(fmt::format("{}/task/{}/status", process, threads.back()));
        }
    }
    return status;
}

Bytes memory_in(std::string_view status) {
    const long used = field(status, "\nVmRSS:") + field(status, "\nVmSwap:");
    // Page tables are not resident memory, yet a sparse mapping can fill gigabytes with them. What any
    // program of this size needs is left out.
    const long surplus_tables = std::max(0L, field(status, "\nVmPTE:") - used / 256 - 512);
    return kilobytes(static_cast<std::uint64_t>(used + surplus_tables));
}

Duration cpu_of(pid_t process) {
    clockid_t clock{};
    timespec time{};
    if (::clock_getcpuclockid(process, &clock) != 0 || ::clock_gettime(clock, &time) != 0) {
        return {};
    }
    return std::chrono::seconds(time.tv_sec) + Duration(time.tv_nsec / 1000);
}

Duration total(const std::map<pid_t, Duration>& times) {
    return std::accumulate(times.begin(), times.end(), Duration(),
                           [](Duration sum, const auto& entry) { return sum + entry.second; });
}

}  // namespace

void end_descendants() {
    // Only children are signalled, whose ids are ours until we reap them; grandchildren become children.
    for (pid_t reaped = 0; (reaped = ::waitpid(-1, nullptr, WNOHANG | __WALL)) >= 0;) {
        if (reaped == 0) {
            std::vector<pid_t> children;
            append_children(children, ::getpid());
            for (const pid_t child : children) {
                ::kill(child, SIGKILL);
            }
            ::usleep(200);
        }
    }
}

ProcessUsage usage_of(pid_t process) {
    const std::string status = status_of(process);
    const auto size = [&](std::string_view label) {
        return kilobytes(static_cast<std::uint64_t>(field(status, label)));
    };
    return {.cpu = cpu_of(process),
            .peak_memory = size("\nVmHWM:"),
            .mapped_files = size("\nRssFile:") + size("\nRssShmem:"),
            .threads = field(status, "\nThreads:")};
}

void UsageMeter::look(Bytes shared) {
    processes_.clear();
    append_children(processes_, ancestor_);
    Bytes memory;
    Bytes resident_shared;
    threads_ = 0;
    // The list grows on the way.
    for (std::size_t i = 0; i < processes_.size(); ++i) {
        const pid_t process = processes_[i];
        const std::string status = status_of(process);
        memory = memory + memory_in(status);
        resident_shared =
            resident_shared + kilobytes(static_cast<std::uint64_t>(field(status, "\nRssShmem:")));
        threads_ += field(status, "\nThreads:");
        cpu_of_process_[process] = std::max(cpu_of_process_[process], cpu_of(process));
        append_children(processes_, process);
    }
    memory.count += shared.count - std::min(shared, resident_shared).count;
    peak_memory_ = std::max(peak_memory_, memory);
}

Duration UsageMeter::cpu() const {
    return std::max(total(cpu_of_process_), cpu_before_) - cpu_before_;
}

bool UsageMeter::all_are_asleep() const {
    return std::ranges::all_of(processes_, [](pid_t process) {
        return std::ranges::all_of(threads_of(process), [&](pid_t thread) {
            return contains(read_proc(fmt::format("{}/task/{}/status", process, thread)), "\nState:\tS");
        });
    });
}

Duration UsageMeter::time_kept_waiting() {
    for (const pid_t process : processes_) {
        for (const pid_t thread : threads_of(process)) {
            // Nanoseconds running, nanoseconds waiting, time slices.
            const auto numbers = split_words(read_proc(fmt::format("{}/task/{}/schedstat", process, thread)));
            if (numbers.size() == 3) {
                wait_of_thread_[thread] = Duration(to_number(numbers[1]) / 1000);
            }
        }
    }
    return total(wait_of_thread_);
}

}  // namespace judge::sandbox
