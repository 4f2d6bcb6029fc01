#include "judge/sandbox/runner_handle.hpp"

#include "judge/base/interrupt.hpp"
#include "judge/base/own_program.hpp"
#include "judge/base/serial.hpp"
#include "judge/sandbox/runner.hpp"

namespace judge::sandbox {
namespace {

// For all that a runner does besides waiting for the program.
constexpr Duration grace = std::chrono::seconds(10);

std::vector<std::string> runner_command() {
    std::vector<std::string> words = own_command();
    words.emplace_back(runner_argument);
    return words;
}

/// All that the runner inherits, since this program may need it to start. No child sees it.
std::vector<std::string> loader_environment() {
    std::vector<std::string> variables = own_environment();
    std::erase_if(variables,
                  [](const std::string& variable) { return !variable.starts_with("LD_LIBRARY_PATH="); });
    return variables;
}

}  // namespace

RunnerHandle::RunnerHandle(std::pair<Channel, Channel> ends)
    : channel_(std::move(ends.first)),
      process_({.arguments = runner_command(),
                .environment = loader_environment(),
                .input = ends.second.descriptor()}) {
    ends.second.close();
}

RunnerHandle::RunnerHandle(const Setup& setup) : RunnerHandle(Channel::make_pair()) {
    channel_.send(serialise(setup));
    await_reply(channel_, grace);
}

RunnerHandle::~RunnerHandle() {
    // The runner then ends its program and clears up. If it is stuck, it is killed, and its supervisor does
    // so.
    channel_.close();
    static_cast<void>(process_.ends_within(std::chrono::seconds(2)));
}

Report RunnerHandle::run(const Command& command, const Descriptor& input, const Descriptor& output) {
    start(command, {input.get(), output.get()});
    return await_reply(channel_, timeout_for(command));
}

void RunnerHandle::start(const Command& command, const std::vector<int>& descriptors) const {
    channel_.send(serialise(command), descriptors);
}

Report RunnerHandle::finish() {
    return await_reply(channel_, grace);
}

Duration RunnerHandle::timeout_for(const Command& command) {
    return command.limits.wall * longest_stretch + grace;
}

Report await_reply(const Channel& channel, Duration timeout) {
    if (!wait_until_readable(channel.descriptor(), timeout)) {
        throw HostError("the runner stopped answering");
    }
    const std::optional<Channel::Message> message = channel.receive();
    if (!message) {
        throw HostError("the runner ended unexpectedly");
    }
    auto reply = deserialise<Reply>(message->bytes);
    if (!reply.fault.empty()) {
        throw HostError(reply.fault);
    }
    return std::move(reply.report);
}

}  // namespace judge::sandbox
