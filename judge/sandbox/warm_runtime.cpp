#include "judge/sandbox/warm_runtime.hpp"

#include "judge/base/interrupt.hpp"
#include "judge/base/serial.hpp"

namespace judge::sandbox {

WarmRuntime::WarmRuntime(Sandbox& sandbox, const Command& runtime)
    : sandbox_(sandbox), view_(runtime.view), runner_(sandbox.take_runner(view_)) {
    const ExclusiveRunLock::Guard guard(sandbox.run_lock_, Concurrency::shared);
    // There is some input, so that it shows if the runtime reads any.
    start_up_ = sandbox.with_streams(
        runtime.limits, memory_file("\n"), [&](const Descriptor& input, const Descriptor& output) {
            runner_->start(runtime, {input.get(), output.get(), ends_.second.descriptor()});
            ends_.second.close();
            return await_reply(ends_.first, RunnerHandle::timeout_for(runtime));
        });
}

WarmRuntime::~WarmRuntime() {
    ends_.first.close();
    try {
        runner_->finish();
        sandbox_.give_back(std::move(runner_), view_);
    } catch (const HostError&) {
        runner_.reset();
    } catch (const Interrupted&) {
        runner_.reset();  // The caller stops at its next wait.
    }
}

Run WarmRuntime::run(const Command& command, const Descriptor& input) {
    const ExclusiveRunLock::Guard guard(sandbox_.run_lock_, Concurrency::shared);
    Run run =
        sandbox_.with_streams(command.limits, input, [&](const Descriptor& sealed, const Descriptor& output) {
            ends_.first.send(serialise(command), {sealed.get(), output.get()});
            return await_reply(ends_.first, RunnerHandle::timeout_for(command));
        });
    run.ran_concurrently = guard.ran_concurrently();
    run.started_warm = true;
    return run;
}

}  // namespace judge::sandbox
