#include "judge/grading/examiner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"
#include "judge/checkers/compare.hpp"
#include "judge/grading/endings.hpp"

namespace judge {
namespace {

constexpr std::size_t kept_of_errors = kilobytes(2).count;

/// PowerShell's `>` writes UTF-16. No program could pass such a test, and it would not be the program's
/// fault.
Descriptor open_test_file(const fs::path& path) {
    Descriptor file = open_file(path);
    if (has_utf16_mark(file.read_at(0, 2))) {
        throw HostError(fmt::format("{} is saved as UTF-16; save it as UTF-8", display_path(path)));
    }
    return file;
}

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

Examiner::Examiner(Builder& builder, const Problem& problem, const Executable& submission,
                   const RunLimits& limits)
    : problem_(problem),
      submission_(submission),
      command_(submission.command(limits)),
      timing_(builder.sandbox()) {
    if (std::ranges::any_of(problem.tests, &fs::path::empty, &Test::answer)) {
        reference_.emplace(builder, problem, problem.reference);
    }
}

TestResult Examiner::examine(const Test& test) {
    try {
        return run_and_compare(test);
    } catch (const std::exception& fault) {
        return {.name = test.name, .cause = Cause::our_fault, .detail = fault.what()};
    }
}

Descriptor Examiner::answer_to(const Test& test, const Descriptor& input) const {
    return reference_ && test.answer.empty() ? reference_->output({}, input, "on " + test.name)
                                             : open_test_file(test.answer);
}

TestResult Examiner::run_and_compare(const Test& test) {
    const Descriptor input = open_test_file(test.input);
    const Descriptor answer = answer_to(test, input);
    const auto [run, ran_again_alone] = timing_.run(command_, input);

    const std::optional<Cause> failure = cause_of_failure(run, submission_.toolchain.language);
    if (failure == Cause::our_fault) {
        throw HostError("the program " + describe_ending(run, command_.limits));
    }
    if (failure == Cause::output_limit && answer.size() > command_.limits.output) {
        throw HostError(
            fmt::format("the answer to {} is itself over the output limit of {}; raise limits.output",
                        test.name, format_bytes(command_.limits.output)));
    }
    const std::optional<Difference> difference =
        failure ? std::nullopt : compare(problem_.comparison, answer, run.output);

    TestResult result{.name = test.name,
                      .cause = failure.value_or(difference ? Cause::wrong_output : Cause::right_output),
                      .status = run.status,
                      .cpu = run.cpu,
                      .wall = run.wall,
                      .memory = run.memory,
                      .ran_again_alone = ran_again_alone};
    if (result.cause != Cause::right_output) {
        result.evidence = {
            .input = excerpt_of_start(input),
            .expected = excerpt_at(answer, difference.value_or(Difference()).in_answer),
            .actual = excerpt_at(run.output, difference.value_or(Difference()).in_output),
            .difference = difference ? std::optional(difference->kind) : std::nullopt,
            .errors = abridged(replace_all(run.errors, submission_.folder.path().native() + "/", ""))};
    }
    return result;
}

}  // namespace judge
