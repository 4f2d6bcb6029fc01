#include "judge/grading/warm_starts.hpp"

#include <algorithm>

#include "judge/languages/warm_commands.hpp"

namespace judge {
namespace {

constexpr std::size_t runs_for_each_wasted_one = 16;
constexpr Bytes largest_warm_heap = megabytes(32);
constexpr Bytes largest_warm_jvm = megabytes(80);

/// A fork's figures are close to a fresh start's, but may be on either side of them.
constexpr double most_of_a_limit = 0.8;

sandbox::Limits share_for_fork(sandbox::Limits limits) {
    limits.cpu = std::chrono::duration_cast<Duration>(most_of_a_limit * limits.cpu);
    return limits;
}

}  // namespace

WarmStarts::WarmStarts(Builder& builder, const Executable& executable, sandbox::Command fresh,
                       const RunLimits& limits, std::size_t expected_runs)
    : builder_(builder),
      executable_(executable),
      fresh_(std::move(fresh)),
      limits_(limits),
      forks_(executable.toolchain.language.warm_start == WarmStart::python),
      expected_runs_(expected_runs) {}

std::optional<sandbox::Run> WarmStarts::run(const Invocation& invocation) {
    std::optional<Runtime> runtime = take_runtime();
    if (!runtime) {
        return std::nullopt;
    }
    const sandbox::Report& start_up = runtime->process->start_up();
    const sandbox::Command command{
        .arguments = {invocation.command.arguments.begin() + std::ssize(fresh_.arguments) - 1,
                      invocation.command.arguments.end()},
        .limits = forks_ ? share_for_fork(fresh_.limits) : share_for(*runtime),
        .copy_in = invocation.command.copy_in,
        .collect = invocation.command.collect};
    std::optional<sandbox::Run> run;
    try {
        run = runtime->process->run(command, invocation.input);
        runtime->used += run->cpu;
        run->cpu += start_up.cpu;
        run->wall += start_up.wall;
    } catch (const HostError&) {
        runtime.reset();
    }
    const bool counts = run && is_conclusive(*run);

    const std::scoped_lock lock(mutex_);
    // A JVM stops at an exception, where a fresh one would go on to report it.
    const bool has_crashed = !forks_ && run && run->ending == sandbox::Ending::exited && run->status != 0;
    wasted_runs_ += counts || has_crashed ? 0 : 1;
    if (runtime && (counts || forks_ || has_crashed)) {
        idle_.push_back(std::move(*runtime));
    }
    return counts ? std::move(run) : std::nullopt;
}

bool WarmStarts::failures_count() const {
    const std::scoped_lock lock(mutex_);
    return failures_count_;
}

void WarmStarts::compare(const TestResult& warm, const TestResult& fresh) {
    const bool same_verdict = warm.cause == fresh.cause && warm.share() == fresh.share();
    const std::scoped_lock lock(mutex_);
    if (!same_verdict) {
        is_possible_ = failures_count_ = false;
    } else if (forks_ && is_possible_ == true && warm.evidence && fresh.evidence) {
        failures_count_ |=
            warm.evidence->output_digest == fresh.evidence->output_digest && warm.status == fresh.status;
    }
}

std::optional<WarmStarts::Runtime> WarmStarts::take_runtime() {
    std::unique_lock lock(mutex_);
    if (std::max(++runs_, expected_runs_) >= fewest_runs && !is_possible_) {
        is_possible_ = can_start_warm(executable_.plan(), executable_.folder.path(), fresh_);
    }
    // A program that keeps needing a fresh start is tried warm only now and then.
    if (is_possible_ != true || wasted_runs_ > 1 + runs_ / runs_for_each_wasted_one) {
        return std::nullopt;
    }
    if (!idle_.empty()) {
        Runtime runtime = std::move(idle_.back());
        idle_.pop_back();
        return runtime;
    }
    lock.unlock();
    try {
        auto process = std::make_unique<sandbox::WarmRuntime>(builder_.sandbox(), runtime_command());
        const Duration used = process->start_up().cpu;
        return Runtime{.process = std::move(process), .used = used};
    } catch (const HostError&) {
        lock.lock();
        is_possible_ = false;
        return std::nullopt;
    }
}

sandbox::Command WarmStarts::runtime_command() const {
    if (forks_) {
        return warm_python(fresh_, executable_.program, executable_.folder.path());
    }
    return warm_java(fresh_, builder_.build_once(java_launcher(executable_.toolchain.language), executable_),
                     std::min(Bytes{limits_.memory.count / 4}, largest_warm_heap));
}

/// A fresh JVM would also have to load and compile the library code that earlier tests have used. That takes
/// no longer than all of those tests together did, and makes a test at most about ten times as slow.
sandbox::Limits WarmStarts::share_for(const Runtime& jvm) const {
    const sandbox::Report& start_up = jvm.process->start_up();
    sandbox::Limits share = fresh_.limits;
    share.cpu = std::max({(limits_.time - start_up.cpu) / 16, limits_.time / 3 - jvm.used, Duration()});
    share.wall = limits_.wall / 3;
    share.memory = std::min(start_up.memory + Bytes{limits_.memory.count / 2}, largest_warm_jvm);
    return share;
}

bool WarmStarts::is_conclusive(const sandbox::Run& run) const {
    const sandbox::Limits& limits = fresh_.limits;
    return (forks_ ? run.ending == sandbox::Ending::exited : run.succeeded()) &&
           static_cast<double>(run.memory.count) <=
               most_of_a_limit * static_cast<double>(limits.memory.count) &&
           run.cpu <= most_of_a_limit * limits.cpu && run.wall <= most_of_a_limit * limits.wall;
}

}  // namespace judge
