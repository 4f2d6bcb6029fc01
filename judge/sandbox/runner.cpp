#include "judge/sandbox/runner.hpp"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "judge/base/serial.hpp"
#include "judge/sandbox/channel.hpp"
#include "judge/sandbox/process.hpp"
#include "judge/sandbox/process_tree.hpp"
#include "judge/sandbox/runner_context.hpp"
#include "judge/sandbox/supervisor.hpp"
#include "judge/sandbox/warm_supervisor.hpp"

namespace judge::sandbox {
namespace {

void reset_signals() {
    for (int signal = 1; signal < NSIG; ++signal) {
        // A full folder is an error to handle, as it is on a tmpfs.
        std::signal(signal, signal == SIGXFSZ ? SIG_IGN : SIG_DFL);
    }
    sigset_t none;
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
}

/// Sheds what came from the judge and its terminal, so that every run starts alike.
void start_afresh() {
    ::closefrom(STDERR_FILENO + 1);
    ::prctl(PR_SET_NAME, "judge-runner", 0, 0, 0);
    ::setsid();
    ::umask(022);
    reset_signals();
    checked(::chdir("/"), "enter /");
    checked(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "block new privileges");
    checked(::prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), "adopt orphaned processes");
    // Should the machine run out of memory, a child is the first to go.
    const Descriptor score(::open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC));
    ::dprintf(score.get(), "1000");
}

/// After any fault the process ends, and the judge starts another runner.
[[noreturn]] void die_reporting(const std::exception& fault, const Channel& parent) {
    try {
        end_descendants();
        parent.send(serialise(Reply{.fault = fault.what()}));
    } catch (const std::exception&) {
        ::_exit(2);  // Nobody is left to tell.
    }
    ::_exit(1);
}

[[noreturn]] void be_supervisor(const RunnerContext& context, const Command& command,
                                Channel::Message& request, const Channel& runner) {
    try {
        ::prctl(PR_SET_NAME, "judge-watch", 0, 0, 0);
        const Streams streams{
            .input = request.descriptors.at(0),
            .output = request.descriptors.at(1),
            .control_socket = request.descriptors.size() > 2 ? request.descriptors[2].get() : -1,
            .parent_socket = runner.descriptor()};
        Reply reply;
        if (command.reuse == Reuse::none) {
            reply.report = supervise(context, command, streams);
        } else {
            supervise_warm(context, command, streams);
        }
        runner.send(serialise(reply));
    } catch (const std::exception& fault) {
        die_reporting(fault, runner);
    }
    ::_exit(0);
}

/// Returns false if the judge left first.
bool wait_for(const Channel& supervisor, const Channel& judge) {
    std::array<pollfd, 2> watched{
        {{.fd = supervisor.descriptor(), .events = POLLIN}, {.fd = judge.descriptor(), .events = POLLIN}}};
    checked(TEMP_FAILURE_RETRY(::poll(watched.data(), watched.size(), -1)), "wait for a supervisor");
    return watched[1].revents == 0;
}

void answer(RunnerContext& context, Channel::Message& request, Channel& judge) {
    const auto command = deserialise<Command>(request.bytes);
    context.prepare_for(command);
    auto [supervisor, runner] = Channel::make_pair();
    const pid_t child = context.confinement->fork_supervisor(command);
    if (child == 0) {
        // Each end is held by one process only, so that a death is noticed at once.
        judge.close();
        supervisor.close();
        be_supervisor(context, command, request, runner);
    }
    runner.close();
    request.descriptors.clear();
    const Process process(child);
    if (wait_for(supervisor, judge)) {
        const std::optional<Channel::Message> reply = supervisor.receive();
        if (!reply) {
            throw HostError("the process that watched the program was killed");
        }
        // Sent before the clearing up, which the judge need not wait for.
        judge.send(reply->bytes);
    }
}

void serve(Channel& judge) {
    const std::optional<Channel::Message> setup = judge.receive();
    if (!setup) {
        return;
    }
    start_afresh();
    RunnerContext context(deserialise<Setup>(setup->bytes));
    // A child may share our user id. This keeps it out of our memory and descriptors.
    checked(::prctl(PR_SET_DUMPABLE, 0, 0, 0, 0), "protect the runner");
    judge.send(serialise(Reply()));

    while (std::optional<Channel::Message> request = judge.receive()) {
        answer(context, *request, judge);
        end_descendants();
        context.confinement->leave();
    }
}

}  // namespace

void serve_as_runner() {
    Channel judge{Descriptor(STDIN_FILENO)};
    try {
        serve(judge);
    } catch (const std::exception& fault) {
        die_reporting(fault, judge);
    }
    ::_exit(0);
}

}  // namespace judge::sandbox
