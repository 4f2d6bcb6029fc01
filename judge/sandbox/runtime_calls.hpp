// How a warm runtime talks to its supervisor. Java can neither receive a descriptor nor close one by its
// number, so there is no socket. The runtime calls chmod() on a path that does not exist, and the broker
// holds that up.
//
// - "/judge/ended STATUS MICROSECONDS KILOBYTES" says that the last run is over, as wait4() tells it. The
// first
//   such call says that the runtime is ready. After each, it may fork once.
// - "/judge/next" returns when there is a run, with its streams in place. Its arguments are in descriptor
// 200,
//   each followed by a zero byte.
#pragma once

#include "judge/sandbox/run_watch.hpp"

namespace judge::sandbox {

class RuntimeCalls {
public:
    static constexpr int arguments_descriptor = 200;

    /// Takes these calls, and those for forks and signals, away from `broker`.
    RuntimeCalls(CallBroker& broker, pid_t runtime, Reuse reuse);
    RuntimeCalls(const RuntimeCalls&) = delete;
    RuntimeCalls& operator=(const RuntimeCalls&) = delete;
    ~RuntimeCalls() { broker_.offer_calls_to({}); }

    /// Nothing while it starts, or does a run. It waits until go_on().
    [[nodiscard]] const std::optional<RunWatch::Exit>& exit() const { return exit_; }

    /// Takes the streams away, so that no later run finds anything in them.
    void go_on();

    /// The process or thread that waits for a run; 0 if there is none yet.
    [[nodiscard]] pid_t waiter() const { return static_cast<pid_t>(next_.pid); }

    void begin_run(const Launch& launch);

private:
    bool take(const seccomp_notif& call);
    bool take_words(const seccomp_notif& call, const std::string& words);
    void give_streams(const seccomp_notif& call, const Launch& streams) const;

    CallBroker& broker_;
    pid_t runtime_;
    Reuse reuse_;
    Descriptor nothing_ = open_file("/dev/null", O_RDWR);
    bool may_fork_ = false;
    std::optional<RunWatch::Exit> exit_;
    seccomp_notif ended_{};
    seccomp_notif next_{};
};

}  // namespace judge::sandbox
