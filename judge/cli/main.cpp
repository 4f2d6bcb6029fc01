#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <span>

#include "judge/base/interrupt.hpp"
#include "judge/cli/arguments.hpp"
#include "judge/cli/console.hpp"
#include "judge/sandbox/runner.hpp"

namespace judge::cli {
namespace {

/// Undoes what an unusual parent may have left us.
void settle_in() {
    // A closed stream's number would go to the next file opened, and we would print into that.
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
        if (::fcntl(stream, F_GETFD) < 0) {
            ::open("/dev/null", O_RDWR);
        }
    }
    if (rlimit files{}; ::getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        ::setrlimit(RLIMIT_NOFILE, &files);
    }
    // Writes report these as errors instead.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
    catch_interrupts();
}

ExitStatus execute(const std::vector<std::string>& arguments) {
    try {
        settle_in();
        return parse_arguments(arguments)();
    } catch (const InputError& error) {
        print_errors(error);
        return ExitStatus::bad_input;
    } catch (const std::exception& error) {
        print_error(error.what());
        return ExitStatus::judge_failed;
    } catch (const Interrupted&) {
        return ExitStatus::judge_failed;
    }
}

}  // namespace
}  // namespace judge::cli

int main(int count, char** words) {
    if (count == 2 && words[1] == judge::sandbox::runner_argument) {
        judge::sandbox::serve_as_runner();
    }
    const std::vector<std::string> arguments(words + 1, words + count);
    // Anyone on this machine can read a command line.
    for (char* word : std::span(words, static_cast<std::size_t>(count)).subspan(1)) {
        std::ranges::copy(judge::cluster::with_login_hidden(word), word);
    }
    const judge::cli::ExitStatus status = judge::cli::execute(arguments);
    judge::die_if_interrupted();
    return static_cast<int>(status);
}
