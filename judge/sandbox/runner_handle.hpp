#pragma once

#include <utility>

#include "judge/sandbox/channel.hpp"
#include "judge/sandbox/process.hpp"
#include "judge/sandbox/protocol.hpp"

namespace judge::sandbox {

/// The report in the next Reply. Throws HostError if that is a fault, or none comes.
Report await_reply(const Channel& channel, Duration timeout);

/// The judge's side of one runner. After a HostError it is of no further use.
class RunnerHandle {
public:
    explicit RunnerHandle(const Setup& setup);
    RunnerHandle(const RunnerHandle&) = delete;
    RunnerHandle& operator=(const RunnerHandle&) = delete;
    ~RunnerHandle();

    Report run(const Command& command, const Descriptor& input, const Descriptor& output);

    /// The same in two steps. Between them, descriptor() becomes readable when the run has ended.
    void start(const Command& command, const std::vector<int>& descriptors) const;
    Report finish();
    [[nodiscard]] int descriptor() const { return channel_.descriptor(); }

    /// After this long, a runner is stuck.
    static Duration timeout_for(const Command& command);

private:
    explicit RunnerHandle(std::pair<Channel, Channel> ends);

    Channel channel_;
    Process process_;
};

}  // namespace judge::sandbox
