#include "judge/grading/crash_rerun.hpp"

#include "judge/languages/crash_site.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;

/// The checks make a program several times as slow and as large.
RunLimits with_room_for_checks(RunLimits limits) {
    limits.time = std::min<Duration>(5 * limits.time + 2s, 20s);
    limits.wall = 2 * limits.time;
    limits.memory = limits.memory + limits.memory + megabytes(256);
    return limits;
}

}  // namespace

bool can_locate_crash(const Executable& submission, const TestResult& result) {
    // The second run has no partner to talk to, so it would crash somewhere else.
    const bool was_interaction = result.evidence && result.evidence->transcript;
    return result.cause == Cause::signal && result.crash.line == 0 && !was_interaction &&
           !submission.toolchain.language.crash_flags.empty();
}

void locate_crash(const ProblemPrograms& programs, const Builds& builds, const RunLimits& limits,
                  const TestData& data, TestResult& result) try {
    Builder& builder = programs.builder();
    const Builds::Target target = builds.target_for(data.stimulus);
    const std::optional<Executable> checked =
        builder.rebuild_with(*target.executable, target.executable->toolchain.language.crash_flags);
    if (!checked) {
        return;
    }
    Invocation invocation = Launcher(builder.sandbox(), programs.problem(), *checked,
                                     checked->command(with_room_for_checks(limits)))
                                .invocation(data, target.arguments);
    sandbox::Command& command = invocation.command;
    std::erase_if(command.environment,
                  [](const std::string& variable) { return variable.starts_with("ASAN_OPTIONS="); });
    command.environment.insert(command.environment.end(),
                               {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:"
                                "allocator_may_return_null=1",
                                "UBSAN_OPTIONS=print_stacktrace=1"});
    const sandbox::Run run = builder.sandbox().run(command, invocation.input);
    if (Crash found = read_crash_report(run.errors, builds.program()); found.line > 0 && !run.succeeded()) {
        found.is_from_second_run = true;
        found.input = result.crash.input;
        result.crash = std::move(found);
    }
} catch (const HostError&) {
    return;
}

}  // namespace judge
