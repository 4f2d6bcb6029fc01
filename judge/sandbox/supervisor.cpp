#include "judge/sandbox/supervisor.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>

#include "judge/base/folder_tree.hpp"
#include "judge/sandbox/call_broker.hpp"
#include "judge/sandbox/capture.hpp"
#include "judge/sandbox/folder_watch.hpp"
#include "judge/sandbox/process.hpp"
#include "judge/sandbox/process_tree.hpp"
#include "judge/sandbox/refused_memory.hpp"
#include "judge/sandbox/resource_limits.hpp"

namespace judge::sandbox {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr Duration between_looks = 4ms;

// A program that flushes every line would wake us each time, and be charged for it. So after a small read the
// pipes are left to fill for a moment.
constexpr std::size_t small_read = kilobytes(4).count;
constexpr Duration pause_after_small_read = 500us;

Duration to_duration(const timeval& time) {
    return std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
}

std::vector<std::string> environment_for(const Command& command, const fs::path& folder) {
    std::vector<std::string> environment = command.environment;
    environment.insert(environment.end(), {"HOME=" + folder.native(), "TMPDIR=" + folder.native(), "TZ=UTC",
                                           "USER=judge", "LOGNAME=judge", "LANG=C.UTF-8", "LC_ALL=C.UTF-8"});
    return environment;
}

class Supervisor {
public:
    Supervisor(const RunnerContext& context, const Command& command, const Streams& streams)
        : context_(context),
          command_(command),
          limits_(command.limits),
          streams_(streams),
          folder_path_(context.confinement->enter(command)),
          folder_(open_file(folder_path_, O_RDONLY | O_DIRECTORY)),
          folder_watch_(folder_, limits_.folder, context.user),
          capture_(streams.output, limits_.output, context.user),
          broker_(context.confinement->caps_folder() ? folder_path_.parent_path() : folder_path_,
                  context.user, command) {}

    Report run() {
        const uid_t owner = context_.user.value_or(same_owner);
        checked(::fchown(folder_.get(), owner, owner), "hand over the working folder");
        if (is_conversing()) {
            // Else opening /dev/stdin or /dev/stdout fails.
            checked(::fchown(streams_.input.get(), owner, owner), "hand over a pipe");
            checked(::fchown(streams_.output.get(), owner, owner), "hand over a pipe");
        }
        if (!command_.copy_in.empty()) {
            copy_tree(context_.confinement->open_host_folder(command_.copy_in), folder_, owner);
        }
        Report report = launch_and_watch();
        if (!report.succeeded()) {
            rule_out_the_host(report);
        }
        if (!command_.copy_out.empty() && report.ending == Ending::exited &&
            (report.status == 0 || command_.any_status_will_do)) {
            copy_tree(folder_, context_.confinement->open_host_folder(command_.copy_out));
        }
        for (const std::string& name : is_conversing() ? std::set<std::string>() : command_.collect) {
            if (const Descriptor file = open_in_tree(folder_, name); file.is_open()) {
                const std::string bytes =
                    file.read_at(0, std::min(file.size().count, limits_.output.count + 1));
                streams_.output.write(bytes);
                report.collected[name] = {bytes.size()};
            }
        }
        return report;
    }

private:
    [[nodiscard]] bool is_conversing() const { return streams_.control_socket >= 0; }

    Report launch_and_watch() {
        std::vector<std::string> arguments = command_.arguments;
        for (std::string& argument : arguments) {
            if (argument.starts_with(working_folder)) {
                argument.replace(0, working_folder.size(), folder_path_.native() + "/");
            }
        }
        try {
            const std::pair<Channel, Channel> ends = Channel::make_pair();
            Process child({.arguments = arguments,
                           .environment = environment_for(command_, folder_path_),
                           .input = streams_.input.get(),
                           .output = is_conversing() ? streams_.output.get() : capture_.output_pipe(),
                           .errors = capture_.errors_pipe(),
                           .prepare = [&] { context_.lock_in(command_, folder_path_, ends.second); },
                           .borrows_memory = true});
            start_ = Clock::now();
            take_listener(ends.first);
            if (is_conversing()) {
                streams_.output.close();  // So that the other side sees the program close it.
            }
            // Landlock's rule for /proc/self lasts only while the kernel remembers that folder.
            const Descriptor pinned(::open(fmt::format("/proc/{}", child.id()).c_str(), O_PATH | O_CLOEXEC));
            if (!pinned.is_open()) {
                throw_if_shortage(errno, "open", "the program's folder in /proc");
            }
            const std::optional<Ending> stopped_for = watch(child);
            const Duration wall = elapsed();
            return conclude(child.end().status, stopped_for, wall);
        } catch (const LaunchError& error) {
            if (error.error() == ENOMEM && refused_static_data(command_.arguments.front()) > limits_.memory) {
                return {.ending = Ending::memory_refused};
            }
            capture_.drain();
            throw HostError(capture_.errors().empty() ? error.what() : capture_.errors());
        }
    }

    void take_listener(const Channel& child) {
        // The child has sent it by now, unless it was killed first.
        pollfd sent{.fd = child.descriptor(), .events = POLLIN};
        if (std::optional<Channel::Message> message =
                ::poll(&sent, 1, 0) > 0 ? child.receive() : std::nullopt) {
            broker_.listen_to(std::move(message->descriptors.at(0)));
        }
    }

    /// Returns when the child has ended, or with the reason why it must.
    std::optional<Ending> watch(const Process& child) {
        Duration next_look = between_looks;
        Duration pipes_rest_until{};
        while (true) {
            // Taken before the kernel is asked, so that a delay of our own never counts against the program.
            const Duration now = elapsed();
            const bool resting = now < pipes_rest_until;
            std::array<pollfd, 6> watched{
                {{.fd = child.descriptor(), .events = POLLIN},
                 {.fd = streams_.parent_socket, .events = POLLIN},
                 {.fd = streams_.control_socket, .events = POLLIN},
                 {.fd = broker_.descriptor(), .events = POLLIN},
                 {.fd = resting ? -1 : capture_.output_source(), .events = POLLIN},
                 {.fd = resting ? -1 : capture_.errors_source(), .events = POLLIN}}};
            wait(watched, (resting ? std::min(pipes_rest_until, next_look) : next_look) - now);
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
            if ((call.revents & POLLIN) != 0) {
                broker_.answer_call();
            } else if (call.revents != 0) {
                broker_.listen_to({});  // The program is ending.
            }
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
    }

    /// Returns false if the program is no longer wanted.
    bool read_control_socket(const pollfd& control_socket) {
        if (control_socket.revents == 0) {
            return true;
        }
        char request = 0;
        owes_word_of_idleness_ = ::read(streams_.control_socket, &request, 1) == 1;
        return owes_word_of_idleness_;
    }

    /// Idle is asleep at two looks in a row, with no work between them.
    void tell_if_idle() {
        const std::optional<Duration> before = std::exchange(
            cpu_when_asleep_, meter_.all_are_asleep() ? std::optional(meter_.cpu()) : std::nullopt);
        if (before && before == cpu_when_asleep_) {
            ::send(streams_.control_socket, "i", 1, MSG_NOSIGNAL);
            owes_word_of_idleness_ = false;
        }
    }

    static void wait(std::span<pollfd> watched, Duration most) {
        const timespec timeout{.tv_nsec = std::chrono::nanoseconds(std::max(most, Duration())).count()};
        checked(TEMP_FAILURE_RETRY(::ppoll(watched.data(), watched.size(), &timeout, nullptr)),
                "watch a program");
    }

    /// A program with a full pipe has been waiting for us, at most since we last came by.
    std::size_t drain() {
        const Duration last_time = std::exchange(drained_at_, elapsed());
        const std::size_t count = capture_.drain();
        held_up_ += count >= Capture::pipeful / 2 ? elapsed() - last_time : Duration();
        return count;
    }

    std::optional<Ending> look(Duration now) {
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
        if (!context_.confinement->caps_folder() && !folder_watch_.keep_in_bounds(meter_.processes())) {
            return Ending::folder_limit;
        }
        if (now > limits_.wall && now > limits_.wall + held_up_ + meter_.time_kept_waiting()) {
            return Ending::wall_limit;
        }
        return now > limits_.wall * longest_stretch ? std::optional(Ending::starved) : std::nullopt;
    }

    Report conclude(int status, std::optional<Ending> stopped_for, Duration wall) {
        // What is not reaped is not counted.
        end_descendants();
        rusage usage{};
        checked(::getrusage(RUSAGE_CHILDREN, &usage), "read a program's usage");
        while (capture_.drain() > 0) {
        }

        Report report{
            .ending = stopped_for.value_or(WIFSIGNALED(status) ? Ending::signalled : Ending::exited),
            .status = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status),
            .cpu = std::max(meter_.cpu(), to_duration(usage.ru_utime) + to_duration(usage.ru_stime)),
            .wall = wall,
            .memory = std::max(meter_.peak_memory(), kilobytes(static_cast<std::uint64_t>(usage.ru_maxrss))),
            .errors = capture_.errors(),
            .refusals = broker_.refusals(),
            .folder = folder_path_};
        Bytes refused = broker_.refused_memory();
        const bool crashed = !stopped_for && !report.succeeded();
        if (crashed && report.ending == Ending::signalled && report.status == SIGSEGV) {
            refused = std::max(refused, refused_static_data(command_.arguments.front()));
        }

        // A limit can be passed between two looks.
        if (capture_.over_limit()) {
            report.ending = Ending::output_limit;
        } else if (report.memory > limits_.memory) {
            report.ending = Ending::memory_limit;
            if (broker_.shared_memory() > Bytes()) {
                report.refusals.insert(Refusal::much_shared_memory);
            }
        } else if (crashed && refused > limits_.memory) {
            report.ending = Ending::memory_refused;
        } else if (report.cpu > limits_.cpu) {
            report.ending = Ending::cpu_limit;
        }
        return report;
    }

    /// Throws if this failure may be the machine's doing.
    void rule_out_the_host(const Report& report) const {
        if (report.ending != Ending::exited && report.ending != Ending::signalled) {
            return;
        }
        if (!context_.confinement->caps_folder()) {
            folder_watch_.require_room_on_disk();
        }
        rule_out_hard_limits(limits_, report);
    }

    [[nodiscard]] Duration elapsed() const {
        return std::chrono::duration_cast<Duration>(Clock::now() - start_);
    }

    const RunnerContext& context_;
    const Command& command_;
    const Limits& limits_;
    const Streams& streams_;
    fs::path folder_path_;
    Descriptor folder_;
    FolderWatch folder_watch_;
    Capture capture_;
    CallBroker broker_;
    UsageMeter meter_;
    bool owes_word_of_idleness_ = false;
    std::optional<Duration> cpu_when_asleep_;
    Duration drained_at_{};
    Duration held_up_{};
    Clock::time_point start_;
};

}  // namespace

Report supervise(const RunnerContext& context, const Command& command, const Streams& streams) {
    return Supervisor(context, command, streams).run();
}

}  // namespace judge::sandbox
