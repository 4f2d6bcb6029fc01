#include "judge/grading/examiner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/sha256.hpp"
#include "judge/base/words.hpp"
#include "judge/grading/dialogue.hpp"
#include "judge/grading/endings.hpp"
#include "judge/grading/working_folder.hpp"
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

Layout layout_of(const Descriptor& input) {
    Layout layout{.fewest_words = SIZE_MAX};
    for (const std::string& line : split(input.size() <= megabytes(1) ? input.read_all() : "", '\n')) {
        const std::size_t words = split_words(line).size();
        layout = {.lines = layout.lines + 1,
                  .fewest_words = std::min(layout.fewest_words, words),
                  .most_words = std::max(layout.most_words, words)};
    }
    return layout;
}

/// Python's readline() gives one at the end of the input, and this input has none of its own.
bool read_an_empty_line(const Crash& crash) {
    return contains(crash.code, "stdin.readline()") && crash.input.lines > 0 &&
           crash.input.fewest_words > 0 &&
           (crash.what.ends_with("base 10: ''") || crash.what.ends_with(", got 0)"));
}

}  // namespace

Examiner::Examiner(Toolbox& tools, const Executable& submission, const RunLimits& limits)
    : tools_(tools),
      submission_(submission),
      command_(submission.command(limits)),
      marker_(tools, submission) {
    tools.build_checkers();
}

TestResult Examiner::examine(const Test& test, double points) {
    try {
        TestResult result = attempt(tools_.open_test(test, points)).result;
        result.hint = result.share() < 1 ? test.hint : "";
        return result;
    } catch (const ProblemError& fault) {
        return {
            .name = test.name, .cause = Cause::our_fault, .detail = fault.what(), .culprit = fault.file()};
    } catch (const std::exception& fault) {
        return {.name = test.name, .cause = Cause::our_fault, .detail = fault.what()};
    }
}

Attempt Examiner::attempt(const Question& question) {
    sandbox::Sandbox& sandbox = tools_.builder().sandbox();
    const WorkingFolder folder(sandbox, submission_.program, question.setting.files);
    sandbox::Command command = command_;
    std::ranges::copy(question.setting.arguments, std::back_inserter(command.arguments));
    command.copy_in = folder.path();
    std::optional<Ruling> ruling;
    auto [run, ran_again_alone] = timing_.run([&](sandbox::Company company) {
        if (!tools_.problem().comparison.is_dialogue()) {
            return sandbox.run(command, question.input, company);
        }
        Dialogue dialogue = hold_dialogue(tools_, command, question, company);
        ruling = std::move(dialogue.ruling);
        return std::move(dialogue.run);
    });

    const std::optional<Cause> failure = cause_of_failure(run, submission_.toolchain.language);
    if (failure == Cause::our_fault) {
        throw HostError("the program " + describe_ending(run, command_.limits));
    }
    if (failure == Cause::output_limit && question.answer.is_open() &&
        question.answer.size() > command_.limits.output) {
        throw ProblemError(
            tools_.problem().origin,
            fmt::format("the answer to {} is itself over the output limit of {}; raise limits.output",
                        question.name, format_bytes(command_.limits.output)));
    }

    TestResult result{.name = question.name,
                      .cause = failure.value_or(Cause::right_output),
                      .status = run.status,
                      .cpu = run.cpu,
                      .wall = run.wall,
                      .memory = run.memory,
                      .ran_again_alone = ran_again_alone};
    if (ruling) {
        result.evidence = mark_dialogue(question, run, *ruling, result);
    } else {
        result.evidence =
            failure ? mark_failure(question, run, result) : mark_output(question, run.output, result);
    }
    if (result.evidence) {
        result.evidence->errors = abridged(submission_.in_own_names(run.errors));
    }
    return {.result = std::move(result), .output = std::move(run.output)};
}

std::optional<Evidence> Examiner::mark_output(const Question& question, const Descriptor& output,
                                              TestResult& result) const {
    result.cause = Cause::right_output;
    if (!question.answer.is_open()) {
        return std::nullopt;
    }
    const Reading reading = marker_.read(question, output, tools_.problem().ignored);
    const Descriptor& as_read = reading.without_prompts.is_open() ? reading.without_prompts : output;
    result.remarks = reading.ruling.remarks;
    result.forgiven.insert(reading.forgiven.begin(), reading.forgiven.end());
    if (reading.ruling.is_unsure) {
        result.cause = Cause::our_fault;
        result.detail =
            "The output is not the sample's, but more than one can be right, and the checker that would know "
            "is not in this pack. Compare them yourself.";
    } else if (!reading.ruling.is_accepted) {
        result.cause = Cause::wrong_output;
        result.diagnosis = marker_.diagnose(question, as_read);
    }
    return result.share() < 1 ? std::optional(gather_evidence(question, as_read, reading.ruling.difference))
                              : std::nullopt;
}

std::optional<Evidence> Examiner::mark_dialogue(const Question& question, const sandbox::Run& run,
                                                const Ruling& ruling, TestResult& result) const {
    if (result.cause == Cause::right_output) {
        result.cause = ruling.is_accepted ? Cause::right_output : Cause::wrong_output;
        result.remarks = ruling.remarks;
    } else {
        // With no input and no answer, since neither is what the program saw.
        mark_failure({.input = memory_file()}, run, result);
    }
    if (result.share() == 1) {
        return std::nullopt;
    }
    Evidence evidence;
    evidence.input = excerpt_of_start(question.input);
    evidence.transcript = run.output.read_all();
    evidence.output_digest = digest_of(run.output);
    return evidence;
}

std::optional<Evidence> Examiner::mark_failure(const Question& question, const sandbox::Run& run,
                                               TestResult& result) const {
    if (result.cause == Cause::signal || result.cause == Cause::exit_status ||
        result.cause == Cause::memory_exhausted) {
        // Runtimes end with one of these. With another status, a report on stderr is of something that was
        // caught.
        const bool is_uncaught =
            result.cause != Cause::exit_status || run.status == 1 || run.status == rust_panic;
        result.crash = read_crash_report(
            is_uncaught ? replace_all(run.errors, submission_.folder.path().native() + "/", "") : "",
            submission_.program);
        result.crash.input = layout_of(question.input);
    }
    if (result.cause == Cause::signal || result.cause == Cause::exit_status) {
        Lapses ignored = tools_.problem().ignored;
        const bool has_answer = question.answer.is_open();
        const bool is_right = has_answer && marker_.holds_the_answer(question, run.output, ignored);
        if (is_right && result.cause == Cause::exit_status && ignored.contains(Lapse::exit_status)) {
            result.forgiven = {Lapse::exit_status};
            return mark_output(question, run.output, result);
        }
        ignored.insert(Lapse::prompts);
        result.output_was_right =
            is_right || (has_answer && marker_.holds_the_answer(question, run.output, ignored));
        const auto says = [&](const std::string& words) { return contains(run.errors, words); };
        if (std::ranges::any_of(submission_.toolchain.language.out_of_input, says) ||
            read_an_empty_line(result.crash)) {
            result.diagnosis = Diagnosis::read_past_input;
        } else if (is_right && run.output.size() > Bytes()) {
            result.diagnosis = Diagnosis::crash_after_answer;
        }
    }
    return gather_evidence(question, run.output, std::nullopt);
}

Evidence gather_evidence(const Question& question, const Descriptor& output,
                         const std::optional<Difference>& difference) {
    Evidence evidence{.input = excerpt_of_start(question.input),
                      .actual = excerpt_at(output, difference.value_or(Difference()).in_output),
                      .difference = difference ? std::optional(difference->kind) : std::nullopt,
                      .output_digest = digest_of(output)};
    if (question.answer.is_open()) {
        evidence.expected = excerpt_at(question.answer, difference.value_or(Difference()).in_answer);
        widen_marks(evidence.expected, evidence.actual);
    }
    return evidence;
}

}  // namespace judge
