#include "judge/sandbox/run_watch.hpp"

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "judge/sandbox/resource_limits.hpp"

namespace judge::sandbox {
namespace {

using namespace std::chrono_literals;

constexpr Duration between_looks = 4ms;

// A program that flushes every line would wake us each time, and be charged for it. So after a small read the
// pipes are left to fill for a moment.
constexpr std::size_t small_read = kilobytes(4).count;
constexpr Duration pause_after_small_read = 500us;

void poll_briefly(std::span<pollfd> watched, Duration most) {
    const timespec timeout{.tv_nsec = std::chrono::nanoseconds(std::max(most, Duration())).count()};
    checked(TEMP_FAILURE_RETRY(::ppoll(watched.data(), watched.size(), &timeout, nullptr)),
            "watch a program");
}

}  // namespace

RunWatch::RunWatch(const RunnerContext& context, const RunFolder& folder, CallBroker& broker,
                   const Limits& limits, const Streams& streams, UsageMeter meter)
    : folder_(folder),
      broker_(broker),
      limits_(limits),
      streams_(streams),
      capture_(streams.output, limits.output, context.user),
      meter_(std::move(meter)) {
    if (!context.confinement->caps_folder()) {
        folder_watch_.emplace(folder.descriptor(), limits.folder, context.user);
    }
}

std::optional<Ending> RunWatch::watch(const Process& child, const std::function<bool()>& is_over) {
    start_ = Clock::now();
    const std::optional<Ending> stopped_for = watch_until_end(child, is_over);
    wall_ = elapsed();
    return stopped_for;
}

std::optional<Ending> RunWatch::watch_until_end(const Process& child, const std::function<bool()>& is_over) {
    Duration next_look = between_looks;
    Duration pipes_rest_until{};
    while (!is_over()) {
        // Taken before the kernel is asked, so that a delay of our own never counts against the program.
        const Duration now = elapsed();
        const bool resting = now < pipes_rest_until;
        std::array<pollfd, 6> watched{{{.fd = child.descriptor(), .events = POLLIN},
                                       {.fd = streams_.parent_socket, .events = POLLIN},
                                       {.fd = streams_.control_socket, .events = POLLIN},
                                       {.fd = broker_.descriptor(), .events = POLLIN},
                                       {.fd = resting ? -1 : capture_.output_source(), .events = POLLIN},
                                       {.fd = resting ? -1 : capture_.errors_source(), .events = POLLIN}}};
        poll_briefly(watched, (resting ? std::min(pipes_rest_until, next_look) : next_look) - now);
        const auto& [ended, abandoned, tugged, call, output, errors] = watched;

        if (ended.revents != 0) {
            return std::nullopt;
        }
        if (abandoned.revents != 0) {
            throw HostError("the run was abandoned");
        }
        if (!read_control_socket(tugged)) {
            return Ending::signalled;
        }
        answer_call(call);
        if ((output.revents | errors.revents) != 0 && drain() < small_read) {
            pipes_rest_until = elapsed() + pause_after_small_read;
        }
        if (capture_.over_limit()) {
            return Ending::output_limit;
        }
        if (elapsed() < next_look) {
            continue;
        }
        if (const std::optional<Ending> broken = look(now)) {
            return broken;
        }
        next_look = elapsed() + between_looks;
    }
    return std::nullopt;
}

void RunWatch::answer_call(const pollfd& listener) {
    if ((listener.revents & POLLIN) != 0) {
        broker_.answer_call();
    } else if (listener.revents != 0) {
        broker_.listen_to({});  // The program is ending.
    }
}

/// Returns false if the program is no longer wanted.
bool RunWatch::read_control_socket(const pollfd& control_socket) {
    if (control_socket.revents == 0) {
        return true;
    }
    char request = 0;
    owes_word_of_idleness_ = ::read(streams_.control_socket, &request, 1) == 1;
    return owes_word_of_idleness_;
}

/// Idle is asleep at two looks in a row, with no work between them.
void RunWatch::tell_if_idle() {
    const std::optional<Duration> before =
        std::exchange(cpu_when_asleep_, meter_.all_are_asleep() ? std::optional(meter_.cpu()) : std::nullopt);
    if (before && before == cpu_when_asleep_) {
        ::send(streams_.control_socket, "i", 1, MSG_NOSIGNAL);
        owes_word_of_idleness_ = false;
    }
}

/// A program with a full pipe has been waiting for us, at most since we last came by.
std::size_t RunWatch::drain() {
    const Duration last_time = std::exchange(drained_at_, elapsed());
    const std::size_t count = capture_.drain();
    held_up_ += count >= Capture::pipeful / 2 ? elapsed() - last_time : Duration();
    return count;
}

std::optional<Ending> RunWatch::look(Duration now) {
    drain();
    meter_.look(broker_.shared_memory());
    if (owes_word_of_idleness_) {
        tell_if_idle();
    }
    if (meter_.peak_memory() > limits_.memory) {
        return Ending::memory_limit;
    }
    if (meter_.cpu() > limits_.cpu) {
        return Ending::cpu_limit;
    }
    if (meter_.threads() > most_threads || meter_.processes().size() > limits_.processes) {
        return Ending::thread_limit;
    }
    if (folder_watch_ && !folder_watch_->keep_in_bounds(meter_.processes())) {
        return Ending::folder_limit;
    }
    if (now > limits_.wall && now > limits_.wall + held_up_ + meter_.time_kept_waiting()) {
        return Ending::wall_limit;
    }
    return now > limits_.wall * longest_stretch ? std::optional(Ending::starved) : std::nullopt;
}

Report RunWatch::conclude(const Exit& exit, std::optional<Ending> stopped_for, Bytes refused) {
    while (capture_.drain() > 0) {
    }
    const bool was_signalled = WIFSIGNALED(exit.status);
    Report report{.ending = stopped_for.value_or(was_signalled ? Ending::signalled : Ending::exited),
                  .status = was_signalled ? WTERMSIG(exit.status) : WEXITSTATUS(exit.status),
                  .cpu = std::max(meter_.cpu(), exit.cpu),
                  .wall = wall_,
                  .memory = std::max(meter_.peak_memory(), exit.memory),
                  .errors = capture_.errors(),
                  .refusals = broker_.refusals(),
                  .folder = folder_.path()};
    const bool crashed = !stopped_for && !report.succeeded();

    // A limit can be passed between two looks.
    if (capture_.over_limit()) {
        report.ending = Ending::output_limit;
    } else if (report.memory > limits_.memory) {
        report.ending = Ending::memory_limit;
        if (broker_.shared_memory() > Bytes()) {
            report.refusals.insert(Refusal::much_shared_memory);
        }
    } else if (crashed && std::max(refused, broker_.refused_memory()) > limits_.memory) {
        report.ending = Ending::memory_refused;
    } else if (report.cpu > limits_.cpu) {
        report.ending = Ending::cpu_limit;
    }
    if (!report.succeeded()) {
        rule_out_the_host(report);
    }
    return report;
}

void RunWatch::rule_out_the_host(const Report& report) const {
    if (report.ending != Ending::exited && report.ending != Ending::signalled) {
        return;
    }
    if (folder_watch_) {
        folder_watch_->require_room_on_disk();
    }
    rule_out_hard_limits(limits_, report);
}

Duration RunWatch::elapsed() const {
    return std::chrono::duration_cast<Duration>(Clock::now() - start_);
}

}  // namespace judge::sandbox
