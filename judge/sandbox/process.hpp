// Starting a child through Boost.Process, and owning it afterwards.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

#include "judge/base/descriptor.hpp"
#include "judge/base/errors.hpp"

namespace judge::sandbox {

struct Launch {
    std::vector<std::string> arguments;  ///< The first is the program's absolute path.
    std::vector<std::string> environment;
    int input = -1;  ///< Each stream is /dev/null unless given.
    int output = -1;
    int errors = -1;
    std::function<void()> prepare;  ///< Runs in the child just before exec. What it throws goes to `errors`.
    bool borrows_memory = false;    ///< Until exec, which is much cheaper. Only for a caller with one thread.
};

class LaunchError : public HostError {
public:
    LaunchError(const std::string& program, int error);
    [[nodiscard]] int error() const { return error_; }

private:
    int error_;
};

/// A child that is killed and reaped when this object goes. Boost's own handle cannot tell a signal from an
/// exit status, and gives no resource usage.
class Process {
public:
    struct End {
        int status = 0;  ///< As from wait().
        rusage usage{};
    };

    /// Throws LaunchError.
    explicit Process(const Launch& launch);

    /// Adopts a child made by fork or clone.
    explicit Process(pid_t child);

    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    [[nodiscard]] pid_t id() const { return id_; }

    /// Can be read once the process has ended.
    [[nodiscard]] int descriptor() const { return handle_.get(); }

    [[nodiscard]] bool ends_within(Duration timeout) const;

    /// Kills it if it still runs, with the process group that it leads, and reaps it. Call it once.
    End end();

private:
    pid_t id_;
    Descriptor handle_;
};

/// A handle that goes on meaning this process, even if its id is given to another. Throws HostError.
Descriptor open_pidfd(pid_t process);

/// Every variable of this process, as NAME=value.
std::vector<std::string> own_environment();

}  // namespace judge::sandbox
