#include "judge/sandbox/process.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <utility>

// Boost.Process 1.81 needs the first two, and does not include them itself.
// clang-format off
#include <boost/optional.hpp>
#include <boost/type_traits.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/process/v2/process.hpp>
#include <boost/process/v2/posix/vfork_launcher.hpp>
#include <boost/process/v2/stdio.hpp>
// clang-format on

namespace judge::sandbox {
namespace {

namespace bp = boost::process::v2;

/// A Boost.Process initialiser. Its hooks are templates because their parameters differ between versions.
struct ChildSetup {
    const Launch& launch;
    std::vector<const char*> environment;

    template <typename Launcher, typename... Rest>
    bp::error_code on_setup(Launcher& launcher, Rest&&... /*unused*/) {
        for (const std::string& variable : launch.environment) {
            environment.push_back(variable.c_str());
        }
        environment.push_back(nullptr);
        launcher.env = environment.data();
        return {};
    }

    template <typename... Any>
    bp::error_code on_exec_setup(Any&&... /*unused*/) {
        try {
            if (launch.prepare) {
                launch.prepare();
            }
            return {};
        } catch (const std::exception& error) {
            ::dprintf(STDERR_FILENO, "%s", error.what());
            errno = ECANCELED;  // Boost tells the parent errno, not what we return.
            return {ECANCELED, bp::system_category()};
        }
    }

    // Boost would call exit(), which runs the parent's destructors a second time.
    template <typename... Any>
    void on_exec_error(Any&&... /*unused*/) {
        ::_exit(127);
    }
};

template <typename Launcher>
pid_t start(const Launch& launch) {
    const bool all_given = launch.input >= 0 && launch.output >= 0 && launch.errors >= 0;
    const Descriptor nothing = all_given ? Descriptor() : open_file("/dev/null", O_RDWR);
    const auto or_nothing = [&](int stream) { return stream >= 0 ? stream : nothing.get(); };
    const std::string& program = launch.arguments.front();
    const std::vector<std::string> arguments(launch.arguments.begin() + 1, launch.arguments.end());

    boost::asio::io_context context(1);
    Launcher launcher;
    bp::error_code error;
    try {
        auto child = launcher(context.get_executor(), error, program, arguments,
                              bp::process_stdio{.in = or_nothing(launch.input),
                                                .out = or_nothing(launch.output),
                                                .err = or_nothing(launch.errors)},
                              ChildSetup{.launch = launch});
        if (!error) {
            return child.detach().id();
        }
    } catch (const bp::system_error& thrown) {
        error = thrown.code();
    }
    // Before 1.88, Boost leaves the child of a failed launch behind.
    if (launcher.pid > 0 && ::waitpid(launcher.pid, nullptr, WNOHANG) == 0) {
        ::kill(launcher.pid, SIGKILL);
        ::waitpid(launcher.pid, nullptr, 0);
    }
    if (error.value() == EBADF) {
        open_pidfd(::getpid());  // Boost uses that call too, and does not check it.
    }
    throw LaunchError(program, error.value());
}

}  // namespace

LaunchError::LaunchError(const std::string& program, int error)
    : HostError(fmt::format("cannot start {}: {}", program, errno_text(error))), error_(error) {}

Process::Process(const Launch& launch)
    : Process(launch.borrows_memory ? start<bp::posix::vfork_launcher>(launch)
                                    : start<bp::posix::default_launcher>(launch)) {}

Process::Process(pid_t child) : id_(child) {
    try {
        handle_ = open_pidfd(child);
    } catch (const HostError&) {
        end();
        throw;
    }
}

Process::~Process() {
    if (id_ > 0) {
        end();
    }
}

bool Process::ends_within(Duration timeout) const {
    pollfd watched{.fd = handle_.get(), .events = POLLIN};
    const auto milliseconds = std::chrono::ceil<std::chrono::milliseconds>(timeout).count();
    return TEMP_FAILURE_RETRY(::poll(&watched, 1, static_cast<int>(milliseconds))) > 0;
}

Process::End Process::end() {
    End end;
    // Until the child is reaped its id cannot be given to another, so neither signal can go astray.
    if (const pid_t child = std::exchange(id_, 0); child > 0) {
        ::kill(-child, SIGKILL);
        ::kill(child, SIGKILL);
        TEMP_FAILURE_RETRY(::wait4(child, &end.status, 0, &end.usage));
    }
    return end;
}

Descriptor open_pidfd(pid_t process) {
    Descriptor handle(static_cast<int>(::syscall(SYS_pidfd_open, process, 0)));
    if (!handle.is_open()) {
        // A container's filter answers in either way for a call that it does not know.
        throw HostError(
            errno == ENOSYS || errno == EPERM
                ? "this kernel or container does not offer the system call pidfd_open, which judge needs "
                  "to watch programs; use Linux 5.3 or later, and a container runtime that allows it"
                : "cannot watch a process: " + errno_text(errno));
    }
    return handle;
}

std::vector<std::string> own_environment() {
    std::vector<std::string> variables;
    for (char** variable = environ; *variable != nullptr; ++variable) {
        variables.emplace_back(*variable);
    }
    return variables;
}

}  // namespace judge::sandbox
