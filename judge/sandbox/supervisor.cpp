#include "judge/sandbox/supervisor.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "judge/base/folder_tree.hpp"
#include "judge/sandbox/child.hpp"
#include "judge/sandbox/refused_memory.hpp"

namespace judge::sandbox {
namespace {

Duration to_duration(const timeval& time) {
    return std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
}

RunWatch::Exit end_all(Process& child) {
    const int status = child.end().status;
    // What is not reaped is not counted.
    end_descendants();
    rusage usage{};
    checked(::getrusage(RUSAGE_CHILDREN, &usage), "read a program's usage");
    return {.status = status,
            .cpu = to_duration(usage.ru_utime) + to_duration(usage.ru_stime),
            .memory = kilobytes(static_cast<std::uint64_t>(usage.ru_maxrss))};
}

Report launch_and_watch(const RunnerContext& context, const Command& command, const Streams& streams,
                        const RunFolder& folder) {
    const bool is_conversing = streams.control_socket >= 0;
    CallBroker broker(folder.writable(), context.user, command);
    RunWatch watch(context, folder, broker, command.limits, streams);
    Capture& capture = watch.capture();
    try {
        Child child(context, command, folder.path(),
                    {.input = streams.input.get(),
                     .output = is_conversing ? streams.output.get() : capture.output_pipe(),
                     .errors = capture.errors_pipe()},
                    broker);
        if (is_conversing) {
            streams.output.close();  // So that the other side sees the program close it.
        }
        const std::optional<Ending> stopped_for = watch.watch(child.process());
        const RunWatch::Exit exit = end_all(child.process());
        const bool may_be_unloadable = WIFSIGNALED(exit.status) && WTERMSIG(exit.status) == SIGSEGV;
        return watch.conclude(exit, stopped_for,
                              may_be_unloadable ? refused_static_data(command.arguments.front()) : Bytes());
    } catch (const LaunchError& error) {
        if (error.error() == ENOMEM &&
            refused_static_data(command.arguments.front()) > command.limits.memory) {
            return {.ending = Ending::memory_refused};
        }
        capture.drain();
        throw HostError(capture.errors().empty() ? error.what() : capture.errors());
    }
}

}  // namespace

Report supervise(const RunnerContext& context, const Command& command, const Streams& streams) {
    const RunFolder folder(context, command);
    folder.copy_in(command);
    if (streams.control_socket >= 0) {
        // Else opening /dev/stdin or /dev/stdout fails.
        const uid_t owner = context.user.value_or(same_owner);
        checked(::fchown(streams.input.get(), owner, owner), "hand over a pipe");
        checked(::fchown(streams.output.get(), owner, owner), "hand over a pipe");
    }
    Report report = launch_and_watch(context, command, streams, folder);
    folder.copy_out(command, streams.output, report);
    return report;
}

}  // namespace judge::sandbox
