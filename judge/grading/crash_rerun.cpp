#include "judge/grading/crash_rerun.hpp"

#include "judge/grading/working_folder.hpp"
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

bool can_locate_crash(const Executable& submission, const TestData& data, const TestResult& result) {
    // The second run has only the input. With anything else missing, it might crash somewhere else.
    const bool needs_more = (result.evidence && result.evidence->transcript) ||
                            !data.options.arguments.empty() || !data.options.files.empty();
    return result.cause == Cause::signal && result.crash.line == 0 && !needs_more &&
           !submission.toolchain.language.crash_flags.empty();
}

void locate_crash(Builder& builder, const Executable& submission, const RunLimits& limits,
                  const Descriptor& input, TestResult& result) try {
    const std::optional<Executable> checked = builder.rebuild_with_checks(submission);
    if (!checked) {
        return;
    }
    sandbox::Command command = checked->command(with_room_for_checks(limits));
    const WorkingFolder folder(builder.sandbox(), *checked, {});
    folder.apply_to(command);
    std::erase_if(command.environment,
                  [](const std::string& variable) { return variable.starts_with("ASAN_OPTIONS="); });
    command.environment.insert(command.environment.end(),
                               {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:"
                                "allocator_may_return_null=1",
                                "UBSAN_OPTIONS=print_stacktrace=1"});
    const sandbox::Run run = builder.sandbox().run(command, input);
    if (Crash found = read_crash_report(run.errors, submission.program); found.line > 0 && !run.succeeded()) {
        found.is_from_second_run = true;
        found.input = result.crash.input;
        result.crash = std::move(found);
    }
} catch (const HostError&) {
    return;
}

}  // namespace judge
