#include "judge/sandbox/trusted_command.hpp"

#include <unistd.h>

#include "judge/base/interrupt.hpp"
#include "judge/sandbox/process.hpp"

namespace judge::sandbox {

std::optional<std::string> run_trusted(const std::vector<std::string>& arguments) {
    const Descriptor printed = memory_file();
    try {
        Process tool({.arguments = arguments,
                      .environment = own_environment(),
                      .output = printed.get(),
                      .errors = printed.get(),
                      .prepare = [] {
                          checked(::setpgid(0, 0), "make a process group");
                          checked(::chdir("/"), "enter /");
                      }});
        if (wait_until_readable(tool.descriptor(), std::chrono::seconds(30)) && tool.end().status == 0) {
            return printed.read_at(0, kilobytes(64).count);
        }
    } catch (const LaunchError& error) {
        const bool broken_tool =
            error.error() == ENOENT || error.error() == ENOEXEC || error.error() == EACCES;
        if (!broken_tool) {
            throw;
        }
    }
    return std::nullopt;
}

}  // namespace judge::sandbox
