#include "judge/sandbox/runtime_calls.hpp"

#include <fmt/format.h>
#include <sched.h>
#include <unistd.h>

#include <cerrno>
#include <sstream>

#include "judge/base/words.hpp"

namespace judge::sandbox {
namespace {

bool is_plain_fork(const std::string& name, const seccomp_notif& call) {
    constexpr std::uint64_t usual_flags = CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID | CSIGNAL;
    return name == "fork" || (name == "clone" && (call.data.args[0] & ~usual_flags) == 0);
}

/// The target is in a register, where the caller's other threads cannot change it.
bool signals_itself(const seccomp_notif& call) {
    const auto target = static_cast<pid_t>(call.data.args[0]);
    if (target <= 0) {
        throw HostError("the program signals a process group, which a fork shares with its runtime");
    }
    return ::access(fmt::format("/proc/{}/task/{}", target, call.pid).c_str(), F_OK) == 0;
}

}  // namespace

RuntimeCalls::RuntimeCalls(CallBroker& broker, pid_t runtime, Reuse reuse)
    : broker_(broker), runtime_(runtime), reuse_(reuse) {
    broker.offer_calls_to(std::bind_front(&RuntimeCalls::take, this));
}

void RuntimeCalls::go_on() {
    give_streams(ended_, {.input = nothing_.get(), .output = nothing_.get(), .errors = nothing_.get()});
    may_fork_ = reuse_ == Reuse::forks;
    broker_.respond(ended_, 0);
}

void RuntimeCalls::begin_run(const Launch& launch) {
    const seccomp_notif call = std::exchange(next_, {});
    const Descriptor arguments = memory_file();
    for (const std::string& argument : launch.arguments) {
        arguments.write({argument.c_str(), argument.size() + 1});
    }
    give_streams(call, launch);
    broker_.give_descriptor(call, arguments.get(), arguments_descriptor);
    exit_.reset();
    broker_.respond(call, 0);
}

void RuntimeCalls::give_streams(const seccomp_notif& call, const Launch& streams) const {
    broker_.give_descriptor(call, streams.input, STDIN_FILENO);
    broker_.give_descriptor(call, streams.output, STDOUT_FILENO);
    broker_.give_descriptor(call, streams.errors, STDERR_FILENO);
}

bool RuntimeCalls::take(const seccomp_notif& call) {
    const std::string name = name_of_call(call.data.nr);
    if (is_one_of(name, "chmod fchmodat")) {
        return take_words(call, path_at(call, call.data.args[name == "chmod" ? 0 : 1]));
    }
    if (is_one_of(name, "kill tgkill")) {
        broker_.respond(call, signals_itself(call) ? CallBroker::Result() : -EPERM);
        return true;
    }
    if (std::cmp_equal(call.pid, runtime_) && is_plain_fork(name, call) && std::exchange(may_fork_, false)) {
        broker_.respond(call, std::nullopt);
        return true;
    }
    return false;
}

bool RuntimeCalls::take_words(const seccomp_notif& call, const std::string& words) {
    if (words == "/judge/next" && exit_) {
        next_ = call;
        return true;
    }
    // A fork must not speak for itself.
    if (exit_ || (reuse_ == Reuse::forks && !std::cmp_equal(call.pid, runtime_))) {
        return false;
    }
    std::istringstream report(words);
    std::string path;
    int status = 0;
    Duration::rep microseconds = 0;
    std::uint64_t peak = 0;
    if (!(report >> path >> status >> microseconds >> peak) || path != "/judge/ended") {
        return false;
    }
    exit_ = {.status = status, .cpu = Duration(microseconds), .memory = kilobytes(peak)};
    ended_ = call;
    return true;
}

}  // namespace judge::sandbox
