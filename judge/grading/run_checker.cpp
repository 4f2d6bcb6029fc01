#include "judge/grading/run_checker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/grading/doubts.hpp"
#include "judge/grading/evidence.hpp"
#include "judge/grading/exit_causes.hpp"
#include "judge/grading/expectations/expectations.hpp"
#include "judge/languages/crash_site.hpp"

namespace judge {
namespace {

constexpr int rust_panic = 101;

InputShape shape_of(const Descriptor& input) {
    InputShape layout{.fewest_words = SIZE_MAX};
    for (const std::string& line : split(input.size() <= megabytes(1) ? input.read_all() : "", '\n')) {
        const std::size_t words = split_words(line).size();
        layout = {.lines = layout.lines + 1,
                  .fewest_words = std::min(layout.fewest_words, words),
                  .most_words = std::max(layout.most_words, words)};
    }
    return layout;
}

/// Those that are complete, and hold something.
std::size_t count_lines(const Descriptor& file) {
    const std::string text = file.read_all();
    return static_cast<std::size_t>(
        std::ranges::count_if(split(text.substr(0, text.rfind('\n') + 1), '\n'),
                              [](const std::string& line) { return !trim(line).empty(); }));
}

/// Python's readline() gives one at the end of the input, and this input has none of its own.
bool read_an_empty_line(const Crash& crash) {
    return contains(crash.code, "stdin.readline()") && crash.input.lines > 0 &&
           crash.input.fewest_words > 0 &&
           (crash.what.ends_with("base 10: ''") || crash.what.ends_with(", got 0)"));
}

sandbox::Run as_if_it_succeeded(const sandbox::Run& run) {
    sandbox::Run copy{run, run.output.duplicate()};
    copy.status = 0;
    for (const auto& [name, file] : run.files) {
        copy.files.emplace(name, file.duplicate());
    }
    return copy;
}

/// An exception that the test does not expect is a crash like any other, though the harness caught it.
void rethrow_unexpected(const TestData& data, Observation& seen) {
    using enum Record::Kind;
    const Record& record = seen.record;
    const bool expects_one = expected_for(ExpectedResult::Subject::exception, data) != nullptr;
    const bool is_exit = !record.value.items.empty() && record.value.items.front().text == "SystemExit";
    if (record.kind == raised && expects_one) {
        seen.run.status = seen.run.ending == sandbox::Ending::exited && is_exit &&
                                  expected_for(ExpectedResult::Subject::exit_status, data) == nullptr
                              ? 0
                              : seen.run.status;
    } else if (is_exit && record.kind != returned) {
        seen.record = {};
    } else if ((record.kind == raised || record.kind == setup_failed || record.kind == crashed) &&
               seen.run.succeeded()) {
        seen.run.errors +=
            (seen.run.errors.empty() || seen.run.errors.ends_with('\n') ? "" : "\n") + record.trace;
        seen.run.status = 1;
    }
}

/// Nothing if the run ended as the test allows, so that its results can be checked.
std::optional<Cause> failure_in(const TestData& data, const Observation& seen, const Program& program,
                                const Language& language) {
    const std::optional<Cause> failure = cause_of_failure(seen.run, language);
    if (failure && failure != Cause::exit_status) {
        return failure;
    }
    const ExpectedResult* status = expected_for(ExpectedResult::Subject::exit_status, data);
    const bool is_crash = failure && !read_crash_report(seen.run.errors, program).what.empty();
    const bool expects_failure = status != nullptr && !is_expected_status(*status, 0);
    const bool has_result =
        seen.record.kind > Record::Kind::loaded && seen.record.kind != Record::Kind::started;
    if (data.stimulus.uses_module() && !has_result && !is_crash && status == nullptr) {
        return Cause::ended_early;
    }
    // The reference did not crash, or its results would not be expected.
    const bool may_crash = expects_failure && is_expected_status(*status, seen.run.status) && !has_result &&
                           !data.follows_reference;
    return (expects_failure && !is_crash) || may_crash ? std::nullopt : failure;
}

Evidence evidence_of(const TestData& data, const Unmet& unmet, TestResult& result) {
    result.cause = Cause::wrong_output;
    result.diagnosis = unmet.diagnosis;
    Evidence evidence = collect_evidence(data, unmet.expected, unmet.actual, unmet.difference);
    evidence.mismatch = unmet.mismatch;
    evidence.report = unmet.report;
    if (!unmet.actual.is_open()) {
        evidence.output_digest = digest_of_output(memory_file(unmet.mismatch.actual + unmet.report));
    }
    return evidence;
}

}  // namespace

RunChecker::RunChecker(const ProblemPrograms& programs, const Builds& builds, const RunLimits& limits)
    : programs_(programs),
      program_(builds.program()),
      language_(builds.any().toolchain.language),
      folder_(builds.any().folder.path()),
      limits_(limits),
      output_(programs, program_, language_) {}

TestResult RunChecker::check(const TestData& data, Observation& seen,
                             const std::optional<CheckResult>& interaction) const {
    rethrow_unexpected(data, seen);
    const sandbox::Run& outcome = seen.run;
    const std::optional<Cause> failure = failure_in(data, seen, program_, language_);
    if (failure == Cause::output_limit && data.answer.is_open() && data.answer.size() > limits_.output) {
        throw ProblemError(
            programs_.problem().origin,
            fmt::format("the answer to {} is itself over the output limit of {}; raise limits.output",
                        data.name, format_bytes(limits_.output)));
    }
    TestResult result{.name = data.name,
                      .cause = failure.value_or(Cause::right_output),
                      .status = outcome.status,
                      .detail = seen.oversized_file,
                      .cpu = outcome.cpu,
                      .wall = outcome.wall,
                      .memory = outcome.memory,
                      .start = outcome.started_warm ? StartKind::warm : StartKind::fresh,
                      .ran_again_alone = seen.ran_again_alone};
    if (interaction) {
        result.evidence = check_interaction(data, outcome, *interaction, result);
    } else {
        result.evidence = failure ? check_failure(data, seen, result) : check_results(data, seen, result);
    }
    return result;
}

TestResult RunChecker::check_uncompiled(const TestData& data, const std::string& error) const {
    TestResult result{.name = data.name, .doubts = doubts_about_compiling(program_, language_, error)};
    result.evidence = evidence_of(data, cannot_call(abridged(error)), result);
    return result;
}

std::optional<Evidence> RunChecker::check_results(const TestData& data, const Observation& seen,
                                                  TestResult& result) const {
    const std::optional<Unmet> unmet = first_unmet({.data = data,
                                                    .seen = seen,
                                                    .problem = programs_.problem(),
                                                    .checker = output_,
                                                    .language = language_});
    if (!unmet) {
        return check_output(data, seen.run.output, result);
    }
    Evidence evidence = evidence_of(data, *unmet, result);
    if (unmet->mismatch.subject != ExpectedResult::Subject::output || !unmet->actual.is_open()) {
        evidence.printed = excerpt_of_start(output_.as_printed(seen.run.output.duplicate()));
    }
    return evidence;
}

std::optional<Evidence> RunChecker::check_output(const TestData& data, const Descriptor& output,
                                                 TestResult& result) const {
    result.cause = Cause::right_output;
    if (!data.answer.is_open()) {
        return std::nullopt;
    }
    const CheckedOutput checked = output_.check(data, output, programs_.problem().ignored);
    const Descriptor& as_read = checked.without_prompts.is_open() ? checked.without_prompts : output;
    result.remarks = checked.check.remarks;
    result.forgiven.insert(checked.forgiven.begin(), checked.forgiven.end());
    if (checked.check.is_unsure) {
        result.cause = Cause::our_fault;
        result.detail =
            "The output differs from the sample's, but it may still be right. This pack does not include the "
            "checker that could decide, so compare the two yourself.";
    } else if (!checked.check.is_accepted) {
        result.cause = Cause::wrong_output;
        result.doubts = output_.doubts_about_prompts(data, output);
        result.diagnosis = result.doubts.empty() ? output_.diagnose(data, as_read) : std::nullopt;
    }
    return result.share() < 1 ? std::optional(collect_evidence(data, as_read, checked.check.difference))
                              : std::nullopt;
}

std::optional<Evidence> RunChecker::check_interaction(const TestData& data, const sandbox::Run& outcome,
                                                      const CheckResult& check, TestResult& result) const {
    if (result.cause == Cause::right_output) {
        result.cause = check.is_accepted ? Cause::right_output : Cause::wrong_output;
        result.remarks = check.remarks;
    } else {
        // With no input and no answer, since neither is what the program saw.
        check_failure({.input = memory_file()}, {.run = {outcome, outcome.output.duplicate()}}, result);
    }
    if (result.share() == 1) {
        return std::nullopt;
    }
    Evidence evidence;
    evidence.input = excerpt_of_start(data.input);
    evidence.transcript = outcome.output.read_all();
    evidence.output_digest = digest_of_output(outcome.output);
    return evidence;
}

std::optional<Evidence> RunChecker::check_failure(const TestData& data, const Observation& seen,
                                                  TestResult& result) const {
    const sandbox::Run& outcome = seen.run;
    if (result.cause == Cause::signal || result.cause == Cause::exit_status ||
        result.cause == Cause::memory_exhausted) {
        // Runtimes end with one of these. With another status, a report on stderr is of something that was
        // caught.
        const bool is_uncaught =
            result.cause != Cause::exit_status || outcome.status == 1 || outcome.status == rust_panic;
        result.crash = read_crash_report(
            is_uncaught ? replace_all(outcome.errors, folder_.native() + "/", "") : "", program_);
        result.crash.input = shape_of(data.input);
    }
    if (result.cause == Cause::signal || result.cause == Cause::exit_status) {
        MinorFaults ignored = programs_.problem().ignored;
        const bool has_answer = data.answer.is_open() && !data.stimulus.uses_module();
        const bool is_right = has_answer && output_.holds_the_answer(data, outcome.output, ignored);
        // A crash before the output is complete is still the better explanation.
        const bool may_be_complete = has_answer
                                         ? is_right || count_lines(outcome.output) >=
                                                           std::max<std::size_t>(count_lines(data.answer), 1)
                                         : !data.expected.empty() && !data.stimulus.uses_module();
        if (result.cause == Cause::exit_status && ignored.contains(MinorFault::exit_status) &&
            may_be_complete) {
            result.forgiven = {MinorFault::exit_status};
            return check_results(
                data, {.run = as_if_it_succeeded(outcome), .lacks_output_file = seen.lacks_output_file},
                result);
        }
        ignored.insert(MinorFault::prompts);
        const auto is_only_status = [](const ExpectedResult& more) {
            return more.subject == ExpectedResult::Subject::exit_status;
        };
        result.output_was_right =
            std::ranges::all_of(data.expected, is_only_status) &&
            (is_right || (has_answer && output_.holds_the_answer(data, outcome.output, ignored)));
        const auto says = [&](const std::string& words) { return contains(outcome.errors, words); };
        if (std::ranges::any_of(language_.out_of_input, says) || read_an_empty_line(result.crash)) {
            result.diagnosis = Diagnosis::read_past_input;
        } else if (is_right && result.output_was_right && outcome.output.size() > Bytes()) {
            result.diagnosis = Diagnosis::crash_after_answer;
        }
    }
    return collect_evidence(data, output_.as_printed(outcome.output.duplicate()), std::nullopt);
}

}  // namespace judge
