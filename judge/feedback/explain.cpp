#include "judge/feedback/explain.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"
#include "judge/feedback/advice.hpp"
#include "judge/feedback/crash.hpp"
#include "judge/feedback/difference.hpp"
#include "judge/feedback/mismatch.hpp"
#include "judge/grading/schedule.hpp"
#include "judge/languages/compile_errors.hpp"
#include "judge/sandbox/command.hpp"

namespace judge {
namespace {

std::string explain_output(const TestResult& test) {
    if (test.evidence && test.evidence->mismatch) {
        return explain_mismatch(test, *test.evidence, *test.evidence->mismatch);
    }
    std::vector<std::string> sentences;
    if (test.diagnosis) {
        sentences.emplace_back(advice_on(*test.diagnosis));
    }
    if (test.evidence && test.evidence->difference) {
        if (test.diagnosis != Diagnosis::no_output) {
            sentences.push_back(explain_difference(*test.evidence));
        }
    } else if (test.cause == Cause::wrong_output) {
        const bool was_interaction = test.evidence && test.evidence->transcript;
        sentences.emplace_back(was_interaction ? "The judge's program rejects what your program printed."
                                               : "The problem's checker rejects the output.");
    } else if (test.share() < 1) {
        sentences.push_back(
            fmt::format("The output earns {}% of the test's points.", format_number(100 * test.share())));
    }
    if (!test.remarks.for_student.empty()) {
        sentences.push_back("The checker says: " +
                            printable(join(split_words(test.remarks.for_student), " ")));
    }
    return join(sentences, " ");
}

std::string explain_wall_limit(const TestResult& test, const RunLimits& limits) {
    std::string opening = fmt::format("The program had not ended after {}.", format_duration(limits.wall));
    if (test.cpu > test.wall / 2) {
        return opening;
    }
    const bool may_not_flush = test.evidence && test.evidence->transcript;
    return fmt::format("{} It ran for only {} of that time, and was sleeping or waiting for the rest.{}",
                       opening, format_duration(test.cpu),
                       may_not_flush ? " If it waits for a reply, it must flush its output first." : "");
}

std::string memory_limit_text(const RunLimits& limits) {
    const std::string limit = "the limit of " + format_bytes(limits.memory);
    return limits.allowance == Bytes()
               ? limit
               : fmt::format("{} plus {} for its runtime", limit, format_bytes(limits.allowance));
}

std::string why_skipped(const TestResult& test) {
    if (test.cause == Cause::group_timed_out) {
        return fmt::format("the group's first {} tests all timed out (--no-skip runs them all)",
                           Schedule::timeouts_before_skipping);
    }
    return fmt::format("all tests in {} must pass first", printable(test.detail));
}

/// Some problems give their inputs as they are, and these two break programs that are otherwise right.
std::optional<std::string> note_on_input(const TestResult* test) {
    if (test == nullptr || !test->evidence || test->evidence->input.lines.empty()) {
        return std::nullopt;
    }
    const std::string& line = test->evidence->input.lines.front().bytes;
    if (!line.starts_with(utf8_bom) && !line.ends_with('\r')) {
        return std::nullopt;
    }
    return fmt::format("the input of {} has {}, which may be the real cause; save it as plain UTF-8 with LF",
                       printable(test->name),
                       line.starts_with(utf8_bom) ? "a byte order mark" : "Windows line ends");
}

std::string explain_memory_error(const TestResult& test) {
    const bool is_leak = contains(test.crash.what, " lost") || contains(test.crash.what, "still reachable");
    return is_leak
               ? fmt::format(
                     "The result is right, but the program leaks memory. It never frees what it allocates{}.",
                     place_of(test.crash))
               : fmt::format("The result is right, but the program misuses memory{} ({}).",
                             place_of(test.crash), printable(test.crash.what));
}

std::string explain_cause(const TestResult& test, const RunLimits& limits) {
    switch (test.cause) {
        case Cause::right_output:
        case Cause::wrong_output: return explain_output(test);
        case Cause::cpu_limit:
            return fmt::format("The program needed more than the limit of {} of CPU time.",
                               format_duration(limits.time));
        case Cause::wall_limit: return explain_wall_limit(test, limits);
        case Cause::memory_limit:
            return fmt::format(
                "The program used more memory than {}. Look for recursion that never ends, or data that is "
                "too large.",
                memory_limit_text(limits));
        case Cause::memory_exhausted:
            return fmt::format("The program ran out of memory{}. It asked for more than the limit of {}.",
                               place_of(test.crash), format_bytes(limits.memory));
        case Cause::output_limit:
            return fmt::format("The program {} more than the limit of {}.",
                               test.detail.empty() ? "printed" : "made " + printable(test.detail),
                               format_bytes(limits.output));
        case Cause::thread_limit:
            return fmt::format("The program started more than {} threads{}.", sandbox::most_threads,
                               limits.processes > 1
                                   ? fmt::format(", or had more than {} processes at once", limits.processes)
                                   : "");
        case Cause::ended_early:
            return fmt::format(
                "The program exited with status {} before the test was over. A function must return, and not "
                "end the program.",
                test.status);
        case Cause::memory_error: return explain_memory_error(test);
        case Cause::folder_limit: return "The program wrote too much data to its working folder.";
        case Cause::signal:
        case Cause::exit_status: return explain_crash(test);
        case Cause::group_timed_out:
        case Cause::needed_group_failed: return fmt::format("Skipped: {}.", why_skipped(test));
        case Cause::earlier_test_failed: return "Not run, because an earlier test failed.";
        case Cause::never_started: return "Not run.";
        case Cause::budget_spent: return "Not run, because the time for judging ran out.";
        case Cause::our_fault: break;
    }
    return printable_lines(test.detail);
}

}  // namespace

std::string explain(const TestResult& test, const RunLimits& limits) {
    const bool was_loading = test.evidence && test.evidence->stopped_while_loading;
    return explain_cause(test, limits) + (was_loading
                                              ? " This happened in the code outside your functions, which "
                                                "runs before the test can call them. Remove that code, "
                                                "or put it under 'if __name__ == \"__main__\":' (in "
                                                "JavaScript, 'if (require.main === module)')."
                                              : "");
}

std::string advice_on_compiling(const Judgement& judgement) {
    return judgement.verdict == Verdict::compile_error
               ? advice_on_error(first_error_in(judgement.message).text)
               : "";
}

std::vector<std::string> notes_on(const Judgement& judgement) {
    std::vector<std::string> notes;
    std::ranges::transform(judgement.notes, std::back_inserter(notes), printable);
    for (const GroupResult& result : judgement.groups) {
        const std::vector<std::size_t>& tests = result.group.tests;
        const TestResult& last = judgement.tests[tests.back()];
        if (last.cause == Cause::group_timed_out || last.cause == Cause::needed_group_failed) {
            const auto skipped = static_cast<std::size_t>(std::ranges::count_if(
                tests, [&](std::size_t test) { return judgement.tests[test].cause == last.cause; }));
            notes.push_back(fmt::format("skipped {} in group '{}': {}", counted(skipped, "test"),
                                        printable(result.group.name), why_skipped(last)));
        }
    }
    if (!judgement.time_source.empty()) {
        notes.push_back("the time limit is from " + printable(judgement.time_source));
    }
    MinorFaults forgiven;
    for (const TestResult& test : judgement.tests) {
        forgiven.insert(test.forgiven.begin(), test.forgiven.end());
    }
    if (!forgiven.empty()) {
        notes.push_back("this problem ignores these mistakes: " +
                        replace_all(join(names_of(forgiven), ", "), "-", " "));
    }
    if (const std::optional<std::string> note = note_on_input(judgement.deciding_test())) {
        notes.push_back(*note);
    }
    return notes;
}

}  // namespace judge
