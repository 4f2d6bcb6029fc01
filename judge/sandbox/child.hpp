#pragma once

#include "judge/sandbox/call_broker.hpp"
#include "judge/sandbox/process.hpp"
#include "judge/sandbox/runner_context.hpp"

namespace judge::sandbox {

/// The command's arguments, with the working folder filled in.
std::vector<std::string> arguments_in(const fs::path& folder, const Command& command);

/// The process that a supervisor starts and locks in.
class Child {
public:
    /// `streams` has the three descriptors. The child's calls go to `broker`. Throws LaunchError.
    Child(const RunnerContext& context, const Command& command, const fs::path& folder, const Launch& streams,
          CallBroker& broker);

    [[nodiscard]] Process& process() { return process_; }

private:
    std::pair<Channel, Channel> ends_ = Channel::make_pair();
    Process process_;
    Descriptor
        pinned_;  ///< Landlock's rule for /proc/self lasts only while the kernel remembers that folder.
};

}  // namespace judge::sandbox
