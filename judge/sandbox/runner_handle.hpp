#pragma once

#include <utility>

#include "judge/sandbox/channel.hpp"
#include "judge/sandbox/process.hpp"
#include "judge/sandbox/protocol.hpp"

namespace judge::sandbox {

/// The judge's side of one runner. After a HostError it is of no further use.
class RunnerHandle {
public:
    explicit RunnerHandle(const Setup& setup);
    RunnerHandle(const RunnerHandle&) = delete;
    RunnerHandle& operator=(const RunnerHandle&) = delete;
    ~RunnerHandle();

    Report run(const Command& command, const Descriptor& input, const Descriptor& output);

private:
    explicit RunnerHandle(std::pair<Channel, Channel> ends);
    Report await_reply(Duration patience);

    Channel channel_;
    Process process_;
};

}  // namespace judge::sandbox
