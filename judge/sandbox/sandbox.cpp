#include "judge/sandbox/sandbox.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <ranges>

#include "judge/base/errors.hpp"
#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "judge/sandbox/landlock.hpp"
#include "judge/sandbox/runner_handle.hpp"

namespace judge::sandbox {
namespace {

constexpr Bytes largest_output_in_memory = megabytes(64);

/// A program can reopen its input through /proc, for writing too. It cannot change a sealed copy, nor learn
/// from it which test it is running.
Descriptor sealed_copy(const Descriptor& input) {
    Descriptor copy = memory_file();
    copy.write(input);
    checked(::fcntl(copy.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL),
            "seal an input");
    checked(::lseek(copy.get(), 0, SEEK_SET), "rewind an input");
    return copy;
}

Descriptor make_output_file(Bytes limit, const fs::path& scratch) {
    if (limit <= largest_output_in_memory) {
        return memory_file();
    }
    const fs::path path = scratch / random_name();
    Descriptor file = open_file(path, O_RDWR | O_CREAT | O_EXCL, 0600);
    fs::remove(path);
    return file;
}

/// The line of /proc/vmstat that counts the processes killed for want of memory.
std::string memory_kills() {
    const std::string counters = try_read_file("/proc/vmstat").value_or("");
    const std::size_t at = std::min(counters.find("oom_kill "), counters.size());
    return counters.substr(at, counters.find('\n', at) - at);
}

void take_collected_files(Run& run) {
    for (const auto& [name, size] : run.collected | std::views::reverse) {
        const std::uint64_t start = run.output.size().count - size.count;
        run.files.emplace(name, memory_file(run.output.read_at(start, size.count)));
        checked(::ftruncate(run.output.get(), static_cast<off_t>(start)), "shorten a program's output");
    }
}

}  // namespace

// Root's children run as another user, who must be able to pass through the scratch folder.
Sandbox::Sandbox(Isolation level)
    : scratch_(scratch_location(), ::geteuid() == 0 ? 0711 : 0700),
      setup_{.level = level, .scratch = scratch_.path(), .landlock_abi = landlock_abi()} {
    prove();
}

Sandbox::~Sandbox() = default;

void Sandbox::prove() {
    const TemporaryFolder shown = make_folder();
    const TemporaryFolder secret = make_folder();
    for (const TemporaryFolder* folder : {&shown, &secret}) {
        open_file(folder->path() / "word", O_WRONLY | O_CREAT)
            .write(folder == &shown ? "shown\n" : "secret\n");
        fs::permissions(folder->path() / "word", fs::perms::others_read, fs::perm_options::add);
    }
    const Run trial =
        run({.arguments = {"/bin/sh", "-c", R"(read a <"$1"; read b <"$2"; : >written; echo $a $b)", "trial",
                           shown.path() / "word", secret.path() / "word"},
             .view = {.readable = {shown.path()}}},
            memory_file());
    const std::string printed = trial.output.read_all();
    if (!trial.succeeded() || !printed.starts_with("shown")) {
        throw HostError(fmt::format("a trial program failed in the sandbox: {}", trim(trial.errors)));
    }
    if (level() != Isolation::limits && printed != "shown\n") {
        throw HostError("a trial program could read a file outside the sandbox");
    }
}

Run Sandbox::run(const Command& command, const Descriptor& input, Concurrency concurrency) {
    const ExclusiveRunLock::Guard guard(run_lock_, concurrency);
    // The kernel may kill one of a compiler's processes, and the compiler then simply fails.
    const std::string kills_at_start = command.processes == Processes::many ? memory_kills() : "";
    const auto may_have_been_killed = [&](const Report& report, const std::string& kills_before) {
        return (report.ending == Ending::signalled && report.status == SIGKILL) ||
               (command.processes == Processes::many && !report.succeeded() &&
                memory_kills() != kills_before);
    };
    std::optional<Run> run;
    try {
        run = run_once(command, input);
    } catch (const HostError&) {
        // Whatever took one runner may have taken the others.
        const std::scoped_lock lock(mutex_);
        idle_runners_.clear();
    }
    // A SIGKILL that is not ours came from the program itself, or from outside. Only the first comes again.
    if (!run || may_have_been_killed(*run, kills_at_start)) {
        const std::string kills_before = memory_kills();
        run = run_once(command, input);
        if (may_have_been_killed(*run, kills_before) && memory_kills() != kills_before) {
            throw HostError("the machine ran out of memory; close other programs, or use fewer --jobs");
        }
    }
    run->ran_concurrently = guard.ran_concurrently();
    return std::move(*run);
}

InteractiveRun Sandbox::run_interactive(const InteractivePair& pair, Concurrency concurrency) try {
    const ExclusiveRunLock::Guard guard(run_lock_, concurrency);
    std::unique_ptr<RunnerHandle> for_program = take_runner(pair.program.view);
    std::unique_ptr<RunnerHandle> for_partner = take_runner(pair.partner.view);
    const std::string kills_before = memory_kills();
    InteractiveRun result = relay(pair, *for_program, *for_partner);
    if (!result.program.succeeded() && memory_kills() != kills_before) {
        throw HostError("the machine ran out of memory; close other programs, or use fewer --jobs");
    }
    result.ran_concurrently = guard.ran_concurrently();
    give_back(std::move(for_program), pair.program.view);
    give_back(std::move(for_partner), pair.partner.view);
    return result;
} catch (const HostError&) {
    const std::scoped_lock lock(mutex_);
    idle_runners_.clear();
    throw;
}

Run Sandbox::run_once(const Command& command, const Descriptor& input) {
    std::unique_ptr<RunnerHandle> runner = take_runner(command.view);
    Run run = with_streams(command.limits, input,
                           std::bind_front(&RunnerHandle::run, runner.get(), std::cref(command)));
    give_back(std::move(runner), command.view);
    return run;
}

Run Sandbox::with_streams(const Limits& limits, const Descriptor& input, const Perform& perform) const {
    Descriptor output = make_output_file(limits.output, scratch_.path());
    Run run{perform(sealed_copy(input), output), std::move(output)};
    take_collected_files(run);
    return run;
}

void Sandbox::give_back(std::unique_ptr<RunnerHandle> runner, const View& view) {
    const std::scoped_lock lock(mutex_);
    idle_runners_.push_back({.runner = std::move(runner), .view = view});
}

// Changing a runner's view costs as much as a short run, and starting a runner as much as ten. So programs
// that keep taking turns, such as a submission and its checker, come to have runners of their own.
std::unique_ptr<RunnerHandle> Sandbox::take_runner(const View& view) {
    constexpr std::size_t changes_before_another = 16;
    constexpr std::size_t most_idle = 8;
    if (const std::scoped_lock lock(mutex_); !idle_runners_.empty()) {
        auto chosen = std::ranges::find(idle_runners_, view, &IdleRunner::view);
        if (chosen == idle_runners_.end() &&
            (++view_changes_ % changes_before_another != 0 || idle_runners_.size() >= most_idle)) {
            chosen = idle_runners_.begin();
        }
        if (chosen != idle_runners_.end()) {
            std::unique_ptr<RunnerHandle> runner = std::move(chosen->runner);
            idle_runners_.erase(chosen);
            return runner;
        }
    }
    return std::make_unique<RunnerHandle>(setup_);
}

TemporaryFolder Sandbox::make_folder() const {
    return TemporaryFolder(scratch_.path(), 0755);
}

std::unique_ptr<Sandbox> open_strongest() {
    for (const Isolation level : strongest_first) {
        try {
            return std::make_unique<Sandbox>(level);
        } catch (const HostError&) {
            if (level == strongest_first.back()) {
                throw;
            }
        }
    }
    return nullptr;
}

}  // namespace judge::sandbox
