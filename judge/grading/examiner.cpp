#include "judge/grading/examiner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/grading/endings.hpp"

namespace judge {
namespace {

constexpr std::size_t kept_of_errors = kilobytes(2).count;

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

}  // namespace

Examiner::Examiner(Toolbox& tools, const Executable& submission, const RunLimits& limits)
    : tools_(tools),
      submission_(submission),
      command_(submission.command(limits)),
      timing_(tools.builder().sandbox()) {
    tools.checker();
}

TestResult Examiner::examine(const Test& test, double points) {
    try {
        return attempt(open_test(tools_, test, points)).result;
    } catch (const ProblemError& fault) {
        return {
            .name = test.name, .cause = Cause::our_fault, .detail = fault.what(), .culprit = fault.file()};
    } catch (const std::exception& fault) {
        return {.name = test.name, .cause = Cause::our_fault, .detail = fault.what()};
    }
}

Attempt Examiner::attempt(const Question& question) {
    auto [run, ran_again_alone] = timing_.run(command_, question.input);

    const std::optional<Cause> failure = cause_of_failure(run, submission_.toolchain.language);
    if (failure == Cause::our_fault) {
        throw HostError("the program " + describe_ending(run, command_.limits));
    }
    if (failure == Cause::output_limit && question.answer.size() > command_.limits.output) {
        throw ProblemError(
            tools_.problem().origin,
            fmt::format("the answer to {} is itself over the output limit of {}; raise limits.output",
                        question.name, format_bytes(command_.limits.output)));
    }
    const Ruling ruling = failure ? Ruling() : tools_.check(question, run.output);

    TestResult result{
        .name = question.name,
        .cause = failure.value_or(ruling.is_accepted ? Cause::right_output : Cause::wrong_output),
        .status = run.status,
        .cpu = run.cpu,
        .wall = run.wall,
        .memory = run.memory,
        .ran_again_alone = ran_again_alone,
        .remarks = ruling.remarks};
    if (result.share() < 1) {
        result.evidence.emplace(gather_evidence(question, run.output, ruling.difference)).errors =
            abridged(replace_all(run.errors, submission_.folder.path().native() + "/", ""));
    }
    return {.result = std::move(result), .output = std::move(run.output)};
}

Question open_test(Toolbox& tools, const Test& test, double points) {
    Question question{.name = test.name, .input = open_test_file(test.input), .points = points};
    question.answer = test.answer.empty() ? tools.reference().output({}, question.input, "on " + test.name)
                                          : open_test_file(test.answer);
    return question;
}

Evidence gather_evidence(const Question& question, const Descriptor& output,
                         const std::optional<Difference>& difference) {
    return {.input = excerpt_of_start(question.input),
            .expected = excerpt_at(question.answer, difference.value_or(Difference()).in_answer),
            .actual = excerpt_at(output, difference.value_or(Difference()).in_output),
            .difference = difference ? std::optional(difference->kind) : std::nullopt};
}

}  // namespace judge
