// Runs a command under limits and says what happened. It knows no problems and no verdicts.
//
//     judge --Boost.Process, once per job--> runner --per run--> supervisor --Boost.Process--> child
//
// The runner is this same program, started again. It is small and single-threaded because a fork costs in
// proportion to the parent's size, and the child inherits the parent's peak memory. It holds what is costly
// to make (runner_context.hpp), and ends when its socket closes.
//
// The supervisor makes the run's own surroundings, starts the child, drains its output, answers the system
// calls that the filter leaves to it (call_broker.hpp), looks at its time and memory every few milliseconds,
// and ends all that it started. At the `namespaces` level it is pid 1, which the child must not be: the
// kernel spares pid 1 its own signals, and abort() would turn into a segfault.
//
// A WarmRuntime (warm_runtime.hpp) keeps one supervisor and its child for many runs.
//
// Each process watches the socket to its parent, so whichever is killed, nothing beneath it survives.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "judge/base/descriptor.hpp"
#include "judge/base/temporary_folder.hpp"
#include "judge/sandbox/command.hpp"
#include "judge/sandbox/exclusive_run_lock.hpp"
#include "judge/sandbox/interactive_run.hpp"
#include "judge/sandbox/protocol.hpp"

namespace judge::sandbox {

class RunnerHandle;

struct Run : Report {
    Descriptor output;                        ///< All of stdout, up to its limit.
    bool ran_concurrently = false;            ///< Other runs of this sandbox went on at the same time.
    std::map<std::string, Descriptor> files;  ///< Those to be collected that it left as regular files.
};

/// Can be used from many threads at once.
class Sandbox {
public:
    /// Proves the level by a whole trial run. Throws HostError, with the reason, if it does not work here.
    explicit Sandbox(Isolation level);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    [[nodiscard]] Isolation level() const { return setup_.level; }

    /// `input` is a regular file, of which the program gets a copy. A fault of the sandbox's own is tried
    /// once more, and then thrown as HostError.
    Run run(const Command& command, const Descriptor& input, Concurrency concurrency = Concurrency::shared);

    /// A fault of the sandbox's own is thrown as HostError at once, since half a conversation cannot be taken
    /// back.
    InteractiveRun run_interactive(const InteractivePair& pair, Concurrency concurrency);

    /// A scratch folder that a View can name. It must go before the sandbox does.
    [[nodiscard]] TemporaryFolder make_folder() const;

private:
    friend class WarmRuntime;

    struct IdleRunner {
        std::unique_ptr<RunnerHandle> runner;
        View view;  ///< That of its last run.
    };

    void prove();
    Run run_once(const Command& command, const Descriptor& input);
    std::unique_ptr<RunnerHandle> take_runner(const View& view);
    void give_back(std::unique_ptr<RunnerHandle> runner, const View& view);

    /// Has `perform` run a command on a sealed copy of `input`, and into a new file for its output.
    using Perform = std::function<Report(const Descriptor& input, const Descriptor& output)>;
    [[nodiscard]] Run with_streams(const Limits& limits, const Descriptor& input,
                                   const Perform& perform) const;

    TemporaryFolder scratch_;
    Setup setup_;
    ExclusiveRunLock run_lock_;
    std::mutex mutex_;
    std::vector<IdleRunner> idle_runners_;  ///< The longest idle first.
    std::size_t view_changes_ = 0;
};

/// The strongest level that works here. Throws HostError if none does.
std::unique_ptr<Sandbox> open_strongest();

}  // namespace judge::sandbox
