#include "judge/grading/test_runner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/checkers/compare.hpp"
#include "judge/grading/doubts.hpp"
#include "judge/grading/evidence.hpp"
#include "judge/grading/exit_causes.hpp"
#include "judge/grading/expectations/expectations.hpp"
#include "judge/grading/interaction.hpp"
#include "judge/grading/marked_prompts.hpp"
#include "judge/grading/memory_check.hpp"
#include "judge/grading/source_tests.hpp"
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
    return expects_failure && (!is_crash || (is_expected_status(*status, seen.run.status) && !has_result))
               ? std::nullopt
               : failure;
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

TestRunner::TestRunner(const ProblemPrograms& programs, const Problem& problem, const Builds& builds,
                       const RunLimits& limits)
    : programs_(programs),
      builds_(builds),
      language_(builds.any().toolchain.language),
      limits_(limits),
      checker_(programs, builds.program(), language_) {
    std::map<std::string, std::vector<std::string>> unit_tests;
    for (const Test& test : problem.tests) {
        if (test.stimulus.kind == Stimulus::Kind::unit_test) {
            unit_tests[test.stimulus.unit_file].push_back(test.stimulus.unit_test);
        }
    }
    for (auto& [file, names] : unit_tests) {
        unit_runs_.try_emplace(file, builds.framework_for(file), std::move(names));
    }
    programs.build_checkers();
}

TestResult TestRunner::run_test(const Test& test, double points) {
    try {
        // A test and a source that were saved alike must be read alike, even if the guess is wrong.
        TestResult result =
            run(programs_.open_test(test, points, builds_.program().guessed_encoding())).result;
        result.hint = result.share() < 1 ? test.hint : "";
        return result;
    } catch (const ProblemError& fault) {
        return {.name = test.name,
                .cause = Cause::our_fault,
                .detail = fault.what(),
                .faulty_file = fault.file()};
    } catch (const std::exception& fault) {
        return {.name = test.name, .cause = Cause::our_fault, .detail = fault.what()};
    }
}

TestRun TestRunner::run(const TestData& data) {
    if (data.stimulus.only_reads_source()) {
        return {.result = check_source(programs_.builder(), programs_.problem(), builds_, data),
                .output = memory_file()};
    }
    const Builds::Target target = builds_.target_for(data.stimulus);
    if (target.executable == nullptr) {
        TestResult result{.name = data.name};
        result.evidence = evidence_of(data, cannot_call(abridged(target.error)), result);
        result.evidence->given = given_by(data, programs_.problem(), builds_.any(), 0);
        result.doubts = doubts_about_compiling(builds_.program(), language_, target.error);
        return {.result = std::move(result), .output = memory_file()};
    }
    const Invocation invocation =
        launcher_for(*target.executable, target.start_up).invocation(data, target.arguments);
    std::optional<CheckResult> check;
    Observation seen = observe(invocation, data, check);
    TestResult result = check_run(data, target, seen, check);
    if (result.evidence) {
        const auto in_own_names = [&](const std::string& text) {
            return abridged(target.executable->in_own_names(replace_all(text, seen.run.folder + "/", "")));
        };
        Evidence& evidence = *result.evidence;
        seen.run.errors.insert(0, seen.skipped_code);
        const bool are_shown =
            evidence.mismatch && evidence.mismatch->subject == ExpectedResult::Subject::errors;
        evidence.errors = are_shown ? "" : in_own_names(seen.run.errors);
        evidence.report = in_own_names(evidence.report);
        evidence.given = given_by(data, programs_.problem(), *target.executable, seen.record.line());
        evidence.stopped_while_loading = seen.record.kind == Record::Kind::loading;
        result.doubts.merge(doubts_about(invocation, data, seen.run));
    }
    if (result.verdict() != Verdict::runtime_error && result.cause != Cause::memory_exhausted &&
        result.cause != Cause::wall_limit) {
        has_started_ = true;
    }
    return {.result = std::move(result), .output = checker_.as_printed(std::move(seen.run.output))};
}

const Launcher& TestRunner::launcher_for(const Executable& executable, Duration start_up) {
    return launchers_.get(executable.folder.path(), [&] {
        RunLimits limits = limits_;
        limits.time += start_up;
        limits.wall += 2 * start_up;
        sandbox::Command command = executable.command(limits);
        if (programs_.problem().ignored.contains(MinorFault::prompts)) {
            command.environment.emplace_back(mark_prompts);
        }
        return Launcher(programs_.builder().sandbox(), programs_.problem(), executable, std::move(command));
    });
}

Observation TestRunner::observe(const Invocation& invocation, const TestData& data,
                                std::optional<CheckResult>& check) {
    const auto run_fairly = [&](const Invocation& chosen) {
        auto [outcome, ran_again_alone] = timing_.run([&](sandbox::Concurrency concurrency) {
            return execute(chosen.command, chosen.input, data, concurrency, check);
        });
        Observation seen = observation_of(std::move(outcome), data, programs_.problem(), limits_.output);
        seen.ran_again_alone = ran_again_alone;
        if (seen.run.ending == sandbox::Ending::starved) {
            throw HostError("the program " + describe_ending(seen.run, chosen.command.limits));
        }
        return seen;
    };
    const Stimulus& stimulus = data.stimulus;
    if (stimulus.kind != Stimulus::Kind::unit_test) {
        return run_fairly(invocation);
    }
    return unit_runs_.at(stimulus.unit_file)
        .outcome_of(stimulus.unit_test, [&](const std::vector<std::string>& names) {
            const Builds::Target target = builds_.target_for(stimulus.unit_file, names);
            return run_fairly(
                launcher_for(*target.executable, target.start_up).invocation(data, target.arguments));
        });
}

sandbox::Run TestRunner::execute(const sandbox::Command& command, const Descriptor& input,
                                 const TestData& data, sandbox::Concurrency concurrency,
                                 std::optional<CheckResult>& check) const {
    if (!programs_.problem().comparison.has_interaction()) {
        return programs_.builder().sandbox().run(command, input, concurrency);
    }
    Interaction interaction = run_interaction(programs_, command, data, concurrency);
    check = std::move(interaction.check);
    return std::move(interaction.run);
}

TestResult TestRunner::check_run(const TestData& data, const Builds::Target& target, Observation& seen,
                                 const std::optional<CheckResult>& check) {
    rethrow_unexpected(data, seen);
    const sandbox::Run& outcome = seen.run;
    const std::optional<Cause> failure = failure_in(data, seen, builds_.program(), language_);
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
                      .ran_again_alone = seen.ran_again_alone};
    if (check) {
        result.evidence = check_interaction(data, outcome, *check, result);
    } else {
        result.evidence = failure ? check_failure(data, seen, result) : check_results(data, seen, result);
    }
    if (!result.evidence && result.cause == Cause::right_output && programs_.problem().checks_memory &&
        language_.naming == Naming::c) {
        result.evidence = check_memory(data, target, outcome, result);
    }
    return result;
}

std::optional<Evidence> TestRunner::check_results(const TestData& data, const Observation& seen,
                                                  TestResult& result) const {
    const std::optional<Unmet> unmet = first_unmet({.data = data,
                                                    .seen = seen,
                                                    .problem = programs_.problem(),
                                                    .checker = checker_,
                                                    .language = language_});
    if (!unmet) {
        return check_output(data, seen.run.output, result);
    }
    Evidence evidence = evidence_of(data, *unmet, result);
    if (unmet->mismatch.subject != ExpectedResult::Subject::output || !unmet->actual.is_open()) {
        evidence.printed = excerpt_of_start(checker_.as_printed(seen.run.output.duplicate()));
    }
    return evidence;
}

std::optional<Evidence> TestRunner::check_memory(const TestData& data, const Builds::Target& target,
                                                 const sandbox::Run& outcome, TestResult& result) {
    Builder& builder = programs_.builder();
    const Executable& checked = for_memory_check_.get(target.executable->folder.path(), [&] {
        std::optional<Executable> rebuilt =
            builder.rebuild_with(*target.executable, flags_for_memory_check());
        if (!rebuilt) {
            throw HostError(
                "the program does not compile without optimisation, which the memory check needs");
        }
        return std::move(*rebuilt);
    });
    // A call cannot free what the test holds, and few programs tidy up before they stop on an error.
    const bool frees_all = !data.stimulus.uses_module() && outcome.status == 0;
    const std::optional<MemoryError> error = find_memory_error(
        builder.sandbox(), launcher_for(checked, target.start_up).invocation(data, target.arguments),
        builds_.program(), frees_all);
    if (!error) {
        return std::nullopt;
    }
    result.cause = Cause::memory_error;
    result.crash = error->site;
    Evidence evidence = collect_evidence(data, Descriptor(), Descriptor(), std::nullopt);
    evidence.report = error->report;
    return evidence;
}

Doubts TestRunner::doubts_about(const Invocation& invocation, const TestData& data,
                                const sandbox::Run& outcome) {
    // Once for each program, it may start processes, only to see whether that changes anything.
    const auto needs_processes = [&] {
        const std::scoped_lock lock(mutex_);
        if (!needs_processes_) {
            sandbox::Command allowed = invocation.command;
            allowed.processes = sandbox::Processes::many;
            std::optional<CheckResult> check;
            const sandbox::Run other =
                execute(allowed, invocation.input, data, sandbox::Concurrency::shared, check);
            const bool was_stopped = outcome.ending < sandbox::Ending::signalled;
            needs_processes_ =
                other.ending != outcome.ending ||
                (!was_stopped && (other.status != outcome.status ||
                                  compare({.kind = Comparison::Kind::exact}, other.output, outcome.output)));
        }
        return *needs_processes_;
    };
    Doubts doubts = doubts_about_run(builds_.program(), language_, outcome,
                                     programs_.builder().sandbox().level(), needs_processes);
    if (data.has_guessed_encoding) {
        doubts.insert({.kind = Doubt::Kind::guessed_encoding,
                       .cause = "a test is not saved as UTF-8, so its encoding was guessed"});
    }
    return doubts;
}

std::optional<Evidence> TestRunner::check_output(const TestData& data, const Descriptor& output,
                                                 TestResult& result) const {
    result.cause = Cause::right_output;
    if (!data.answer.is_open()) {
        return std::nullopt;
    }
    const CheckedOutput checked = checker_.check(data, output, programs_.problem().ignored);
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
        result.doubts = checker_.doubts_about_prompts(data, output);
        result.diagnosis = result.doubts.empty() ? checker_.diagnose(data, as_read) : std::nullopt;
    }
    return result.share() < 1 ? std::optional(collect_evidence(data, as_read, checked.check.difference))
                              : std::nullopt;
}

std::optional<Evidence> TestRunner::check_interaction(const TestData& data, const sandbox::Run& outcome,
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

std::optional<Evidence> TestRunner::check_failure(const TestData& data, const Observation& seen,
                                                  TestResult& result) const {
    const sandbox::Run& outcome = seen.run;
    if (result.cause == Cause::signal || result.cause == Cause::exit_status ||
        result.cause == Cause::memory_exhausted) {
        // Runtimes end with one of these. With another status, a report on stderr is of something that was
        // caught.
        const bool is_uncaught =
            result.cause != Cause::exit_status || outcome.status == 1 || outcome.status == rust_panic;
        result.crash = read_crash_report(
            is_uncaught ? replace_all(outcome.errors, builds_.any().folder.path().native() + "/", "") : "",
            builds_.program());
        result.crash.input = shape_of(data.input);
    }
    if (result.cause == Cause::signal || result.cause == Cause::exit_status) {
        MinorFaults ignored = programs_.problem().ignored;
        const bool has_answer = data.answer.is_open() && !data.stimulus.uses_module();
        const bool is_right = has_answer && checker_.holds_the_answer(data, outcome.output, ignored);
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
            (is_right || (has_answer && checker_.holds_the_answer(data, outcome.output, ignored)));
        const auto says = [&](const std::string& words) { return contains(outcome.errors, words); };
        if (std::ranges::any_of(language_.out_of_input, says) || read_an_empty_line(result.crash)) {
            result.diagnosis = Diagnosis::read_past_input;
        } else if (is_right && result.output_was_right && outcome.output.size() > Bytes()) {
            result.diagnosis = Diagnosis::crash_after_answer;
        }
    }
    return collect_evidence(data, checker_.as_printed(outcome.output.duplicate()), std::nullopt);
}

}  // namespace judge
