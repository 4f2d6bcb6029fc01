// Some system calls are harmless or not depending on what a filter cannot see, such as which file they name.
// The kernel holds those up, and the supervisor answers them here.
//
// A program's threads can change a path or a descriptor after we have looked at it. So a call that is only
// safe on the program's own files is never let through: we open the file, check it, and act on it ourselves.
#pragma once

#include <linux/seccomp.h>

#include <functional>
#include <optional>
#include <set>

#include "judge/base/descriptor.hpp"
#include "judge/sandbox/command.hpp"
#include "judge/sandbox/sandbox_user.hpp"

namespace judge::sandbox {

/// The text at `address` in the caller's memory.
fs::path path_at(const seccomp_notif& call, std::uint64_t address);

class CallBroker {
public:
    /// A call's result, or minus its errno. Nothing lets the kernel go on with the call.
    using Result = std::optional<long>;

    /// `writable` is the folder that the program may change.
    CallBroker(fs::path writable, SandboxUser user, const Command& command)
        : writable_(std::move(writable)),
          user_(user),
          memory_limit_(command.limits.memory),
          is_one_process_(command.processes == Processes::one) {}

    void listen_to(Descriptor listener) { listener_ = std::move(listener); }

    /// Can be read while a call waits. Negative if none ever will.
    [[nodiscard]] int descriptor() const { return listener_.get(); }

    /// From now on `takes` is offered each call first. It must respond to those for which it returns true.
    void offer_calls_to(std::function<bool(const seccomp_notif&)> takes) { takes_ = std::move(takes); }

    void answer_call();
    void respond(const seccomp_notif& call, Result result) const;

    /// Makes `source` the descriptor `number` of a caller that still waits. Throws HostError.
    void give_descriptor(const seccomp_notif& call, int source, int number) const;

    /// Forgets what it has noted so far.
    void begin_run(std::set<Refusal> refusals);

    [[nodiscard]] const std::set<Refusal>& refusals() const { return refusals_; }

    /// All the shared memory that was granted. It can be held without being resident.
    [[nodiscard]] Bytes shared_memory() const { return shared_memory_; }

    /// The largest request for memory that the kernel refused.
    [[nodiscard]] Bytes refused_memory() const { return refused_memory_; }

private:
    Result result_of(const seccomp_notif& call);
    Result map_memory(Bytes size, std::uint64_t protection, std::uint64_t flags);
    Result make_nameless_file(const seccomp_notif& call, std::uint64_t flags);
    Result change_mode(const Descriptor& file, std::uint64_t mode);
    Result change_times(const seccomp_notif& call);
    Result lock(const Descriptor& file, bool is_exact);
    Result refuse(Refusal refusal);

    [[nodiscard]] bool is_programs_own(const Descriptor& file) const;

    fs::path writable_;
    SandboxUser user_;
    Bytes memory_limit_;
    bool is_one_process_;
    Descriptor listener_;
    std::function<bool(const seccomp_notif&)> takes_;
    std::set<Refusal> refusals_;
    Bytes shared_memory_;
    Bytes refused_memory_;
};

}  // namespace judge::sandbox
