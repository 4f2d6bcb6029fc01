#include "judge/grading/test_runner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/sha256.hpp"
#include "judge/base/words.hpp"
#include "judge/checkers/compare.hpp"
#include "judge/grading/doubts.hpp"
#include "judge/grading/exit_causes.hpp"
#include "judge/grading/interaction.hpp"
#include "judge/grading/marked_prompts.hpp"
#include "judge/languages/crash_site.hpp"

namespace judge {
namespace {

constexpr std::size_t kept_of_errors = kilobytes(2).count;
constexpr int rust_panic = 101;

Excerpt excerpt_at(const Descriptor& file, std::optional<std::uint64_t> offset) {
    return offset ? excerpt_around(file, *offset) : excerpt_of_start(file);
}

/// The start and the end, in whole lines where it has them.
std::string abridged(const std::string& errors) {
    if (errors.size() <= kept_of_errors) {
        return errors;
    }
    const std::size_t half = kept_of_errors / 2;
    const std::size_t start_ends = std::min(errors.rfind('\n', half), half);
    const std::size_t line_break = errors.find('\n', errors.size() - half);
    const std::size_t end_starts = line_break < errors.size() - 1 ? line_break + 1 : errors.size() - half;
    return errors.substr(0, start_ends) + "\n[...]\n" + errors.substr(end_starts);
}

/// The start is enough to tell whether two programs went wrong alike.
std::string digest_of(const Descriptor& output) {
    const std::string start = output.read_at(0, std::min(output.size(), kilobytes(64)).count);
    return sha256_hex(join(split_words(start), " ")).substr(0, 16);
}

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

}  // namespace

TestRunner::TestRunner(const ProblemPrograms& programs, const Executable& submission, const RunLimits& limits)
    : programs_(programs),
      submission_(submission),
      command_(submission.command(limits)),
      folder_(programs.builder().sandbox(), submission, {}),
      checker_(programs, submission) {
    if (programs.problem().ignored.contains(MinorFault::prompts)) {
        command_.environment.emplace_back(mark_prompts);
    }
    programs.build_checkers();
}

TestResult TestRunner::run_test(const Test& test, double points) {
    try {
        // A test and a source that were saved alike must be read alike, even if the guess is wrong.
        TestResult result =
            run(programs_.open_test(test, points, submission_.program.guessed_encoding())).result;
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
    std::optional<WorkingFolder> tests_own;
    const WorkingFolder& folder =
        data.options.files.empty()
            ? folder_
            : tests_own.emplace(programs_.builder().sandbox(), submission_, data.options.files);
    sandbox::Command command = command_;
    folder.apply_to(command);
    std::ranges::copy(data.options.arguments, std::back_inserter(command.arguments));
    std::optional<CheckResult> check;
    auto [outcome, ran_again_alone] = timing_.run(
        [&](sandbox::Concurrency concurrency) { return execute(command, data, concurrency, check); });
    outcome.errors = replace_all(std::move(outcome.errors), outcome.folder + "/", "");

    const std::optional<Cause> failure = cause_of_failure(outcome, submission_.toolchain.language);
    if (failure == Cause::our_fault) {
        throw HostError("the program " + describe_ending(outcome, command_.limits));
    }
    if (failure == Cause::output_limit && data.answer.is_open() &&
        data.answer.size() > command_.limits.output) {
        throw ProblemError(
            programs_.problem().origin,
            fmt::format("the answer to {} is itself over the output limit of {}; raise limits.output",
                        data.name, format_bytes(command_.limits.output)));
    }

    TestResult result{.name = data.name,
                      .cause = failure.value_or(Cause::right_output),
                      .status = outcome.status,
                      .cpu = outcome.cpu,
                      .wall = outcome.wall,
                      .memory = outcome.memory,
                      .ran_again_alone = ran_again_alone};
    if (check) {
        result.evidence = check_interaction(data, outcome, *check, result);
    } else {
        result.evidence =
            failure ? check_failure(data, outcome, result) : check_output(data, outcome.output, result);
    }
    if (result.evidence) {
        result.evidence->errors = abridged(submission_.in_own_names(outcome.errors));
        result.doubts.merge(doubts_about(command, data, outcome));
    }
    if (result.verdict() != Verdict::runtime_error && result.cause != Cause::memory_exhausted &&
        result.cause != Cause::wall_limit) {
        has_started_ = true;
    }
    return {.result = std::move(result), .output = checker_.as_printed(std::move(outcome.output))};
}

sandbox::Run TestRunner::execute(const sandbox::Command& command, const TestData& data,
                                 sandbox::Concurrency concurrency, std::optional<CheckResult>& check) const {
    if (!programs_.problem().comparison.has_interaction()) {
        return programs_.builder().sandbox().run(command, data.input, concurrency);
    }
    Interaction interaction = run_interaction(programs_, command, data, concurrency);
    check = std::move(interaction.check);
    return std::move(interaction.run);
}

Doubts TestRunner::doubts_about(const sandbox::Command& command, const TestData& data,
                                const sandbox::Run& outcome) {
    // Once for each program, it may start processes, only to see whether that changes anything.
    const auto needs_processes = [&] {
        const std::scoped_lock lock(mutex_);
        if (!needs_processes_) {
            sandbox::Command allowed = command;
            allowed.processes = sandbox::Processes::many;
            std::optional<CheckResult> check;
            const sandbox::Run other = execute(allowed, data, sandbox::Concurrency::shared, check);
            const bool was_stopped = outcome.ending < sandbox::Ending::signalled;
            needs_processes_ =
                other.ending != outcome.ending ||
                (!was_stopped && (other.status != outcome.status ||
                                  compare({.kind = Comparison::Kind::exact}, other.output, outcome.output)));
        }
        return *needs_processes_;
    };
    Doubts doubts =
        doubts_about_run(submission_, outcome, programs_.builder().sandbox().level(), needs_processes);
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
        check_failure({.input = memory_file()}, outcome, result);
    }
    if (result.share() == 1) {
        return std::nullopt;
    }
    Evidence evidence;
    evidence.input = excerpt_of_start(data.input);
    evidence.transcript = outcome.output.read_all();
    evidence.output_digest = digest_of(outcome.output);
    return evidence;
}

std::optional<Evidence> TestRunner::check_failure(const TestData& data, const sandbox::Run& outcome,
                                                  TestResult& result) const {
    if (result.cause == Cause::signal || result.cause == Cause::exit_status ||
        result.cause == Cause::memory_exhausted) {
        // Runtimes end with one of these. With another status, a report on stderr is of something that was
        // caught.
        const bool is_uncaught =
            result.cause != Cause::exit_status || outcome.status == 1 || outcome.status == rust_panic;
        result.crash = read_crash_report(
            is_uncaught ? replace_all(outcome.errors, submission_.folder.path().native() + "/", "") : "",
            submission_.program);
        result.crash.input = shape_of(data.input);
    }
    if (result.cause == Cause::signal || result.cause == Cause::exit_status) {
        MinorFaults ignored = programs_.problem().ignored;
        const bool has_answer = data.answer.is_open();
        const bool is_right = has_answer && checker_.holds_the_answer(data, outcome.output, ignored);
        // A crash before the output is complete is still the better explanation.
        if (has_answer && result.cause == Cause::exit_status && ignored.contains(MinorFault::exit_status) &&
            (is_right || count_lines(outcome.output) >= std::max<std::size_t>(count_lines(data.answer), 1))) {
            result.forgiven = {MinorFault::exit_status};
            return check_output(data, outcome.output, result);
        }
        ignored.insert(MinorFault::prompts);
        result.output_was_right =
            is_right || (has_answer && checker_.holds_the_answer(data, outcome.output, ignored));
        const auto says = [&](const std::string& words) { return contains(outcome.errors, words); };
        if (std::ranges::any_of(submission_.toolchain.language.out_of_input, says) ||
            read_an_empty_line(result.crash)) {
            result.diagnosis = Diagnosis::read_past_input;
        } else if (is_right && outcome.output.size() > Bytes()) {
            result.diagnosis = Diagnosis::crash_after_answer;
        }
    }
    return collect_evidence(data, checker_.as_printed(outcome.output.duplicate()), std::nullopt);
}

Evidence collect_evidence(const TestData& data, const Descriptor& output,
                          const std::optional<Difference>& difference) {
    Evidence evidence{.input = excerpt_of_start(data.input),
                      .actual = excerpt_at(output, difference.value_or(Difference()).in_output),
                      .difference = difference ? std::optional(difference->kind) : std::nullopt,
                      .output_digest = digest_of(output)};
    if (data.answer.is_open()) {
        evidence.expected = excerpt_at(data.answer, difference.value_or(Difference()).in_answer);
        widen_marks(evidence.expected, evidence.actual);
    }
    return evidence;
}

}  // namespace judge
