#include "judge/sandbox/child.hpp"

#include <fmt/format.h>
#include <poll.h>

#include <cerrno>

namespace judge::sandbox {
namespace {

std::vector<std::string> environment_for(const Command& command, const fs::path& folder) {
    std::vector<std::string> environment = command.environment;
    environment.insert(environment.end(), {"HOME=" + folder.native(), "TMPDIR=" + folder.native(), "TZ=UTC",
                                           "USER=judge", "LOGNAME=judge", "LANG=C.UTF-8", "LC_ALL=C.UTF-8"});
    return environment;
}

}  // namespace

std::vector<std::string> arguments_in(const fs::path& folder, const Command& command) {
    std::vector<std::string> arguments = command.arguments;
    for (std::string& argument : arguments) {
        if (argument.starts_with(working_folder)) {
            argument.replace(0, working_folder.size(), folder.native() + "/");
        }
    }
    return arguments;
}

Child::Child(const RunnerContext& context, const Command& command, const fs::path& folder,
             const Launch& streams, CallBroker& broker)
    : process_({.arguments = arguments_in(folder, command),
                .environment = environment_for(command, folder),
                .input = streams.input,
                .output = streams.output,
                .errors = streams.errors,
                .prepare = [&] { context.lock_in(command, folder, ends_.second); },
                .borrows_memory = true}),
      pinned_(::open(fmt::format("/proc/{}", process_.id()).c_str(), O_PATH | O_CLOEXEC)) {
    if (!pinned_.is_open()) {
        throw_if_shortage(errno, "open", "the program's folder in /proc");
    }
    // The child has sent its filter's listener by now, unless it was killed first.
    pollfd sent{.fd = ends_.first.descriptor(), .events = POLLIN};
    if (std::optional<Channel::Message> message =
            ::poll(&sent, 1, 0) > 0 ? ends_.first.receive() : std::nullopt) {
        broker.listen_to(std::move(message->descriptors.at(0)));
    }
}

}  // namespace judge::sandbox
