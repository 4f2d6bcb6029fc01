#pragma once

#include <poll.h>

#include <functional>

#include "judge/sandbox/call_broker.hpp"
#include "judge/sandbox/capture.hpp"
#include "judge/sandbox/folder_watch.hpp"
#include "judge/sandbox/process.hpp"
#include "judge/sandbox/process_tree.hpp"
#include "judge/sandbox/run_folder.hpp"

namespace judge::sandbox {

struct Streams {
    const Descriptor& input;
    Descriptor& output;
    int control_socket = -1;  ///< See protocol.hpp.
    int parent_socket = -1;   ///< Hangs up when nobody waits for the run any more.
};

/// Holds one run to its limits: drains its output, answers its calls, and looks at its time and memory.
class RunWatch {
public:
    /// How a program ended, and what the kernel counted for it.
    struct Exit {
        int status = 0;  ///< As from wait().
        Duration cpu{};
        Bytes memory;
    };

    RunWatch(const RunnerContext& context, const RunFolder& folder, CallBroker& broker, const Limits& limits,
             const Streams& streams, UsageMeter meter = UsageMeter());

    [[nodiscard]] Capture& capture() { return capture_; }

    /// Starts the clock. Returns when `child` has ended or `is_over`, or else with the reason why it must
    /// end.
    std::optional<Ending> watch(
        const Process& child, const std::function<bool()>& is_over = [] { return false; });

    /// `refused` is the largest request for memory that the broker did not see fail. Throws HostError if a
    /// failure may be the machine's doing.
    Report conclude(const Exit& exit, std::optional<Ending> stopped_for, Bytes refused = {});

private:
    using Clock = std::chrono::steady_clock;

    std::optional<Ending> watch_until_end(const Process& child, const std::function<bool()>& is_over);
    void answer_call(const pollfd& listener);
    bool read_control_socket(const pollfd& control_socket);
    void tell_if_idle();
    std::size_t drain();
    std::optional<Ending> look(Duration now);
    void rule_out_the_host(const Report& report) const;
    [[nodiscard]] Duration elapsed() const;

    const RunFolder& folder_;
    CallBroker& broker_;
    const Limits& limits_;
    const Streams& streams_;
    std::optional<FolderWatch> folder_watch_;  ///< Unless the kernel keeps the folder within its limit.
    Capture capture_;
    UsageMeter meter_;
    bool owes_word_of_idleness_ = false;
    std::optional<Duration> cpu_when_asleep_;
    Duration drained_at_{};
    Duration held_up_{};
    Duration wall_{};
    Clock::time_point start_;
};

}  // namespace judge::sandbox
