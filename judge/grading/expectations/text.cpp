// Standard output, standard error and written files.
#include "judge/base/encoding.hpp"
#include "judge/base/pattern.hpp"
#include "judge/base/words.hpp"
#include "judge/checkers/compare.hpp"
#include "judge/grading/expectations/expectations.hpp"

namespace judge {
namespace {

/// Not open for a file that was not written.
Descriptor actual_text(const ExpectedResult& expected, const FinishedRun& run) {
    const sandbox::Run& ran = run.seen.run;
    if (expected.subject == ExpectedResult::Subject::errors) {
        return memory_file(ran.errors);
    }
    if (expected.subject == ExpectedResult::Subject::output) {
        return run.seen.lacks_output_file ? Descriptor() : run.checker.as_printed(ran.output.duplicate());
    }
    return ran.files.contains(expected.file) ? ran.files.at(expected.file).duplicate() : Descriptor();
}

bool has_part(const ExpectedResult& expected, const Descriptor& actual, bool case_counts) {
    const std::string text = replace_all(actual.read_all(), "\r\n", "\n");
    if (expected.match == ExpectedResult::Match::matches) {
        return Pattern(expected.text, case_counts).is_in(text);
    }
    return case_counts ? contains(text, expected.text) : contains(fold_case(text), fold_case(expected.text));
}

/// By the problem's checker, unless it is no text.
bool is_equal(const ExpectedResult& expected, const FinishedRun& run, Unmet& unmet) {
    if (is_binary(expected.text)) {
        unmet.difference = compare({.kind = Comparison::Kind::exact}, unmet.expected, unmet.actual);
        return !unmet.difference;
    }
    const TestData data{.name = run.data.name,
                        .input = run.data.input.duplicate(),
                        .answer = unmet.expected.duplicate(),
                        .options = run.data.options};
    MinorFaults ignored = run.problem.ignored;
    ignored.erase(MinorFault::prompts);
    const CheckResult check = run.checker.check(data, unmet.actual, ignored).check;
    if (check.is_unsure) {
        throw HostError(
            "The result differs from the sample's. This pack does not include the checker that could "
            "decide.");
    }
    unmet.difference = check.difference;
    return check.is_accepted && check.remarks.share == 1;
}

}  // namespace

std::optional<Unmet> check_text(const ExpectedResult& expected, const FinishedRun& run) {
    Unmet unmet{
        .mismatch = {.file = expected.subject == ExpectedResult::Subject::output ? run.problem.output_file
                                                                                 : expected.file},
        .expected = memory_file(expected.text),
        .actual = actual_text(expected, run)};
    if (!unmet.actual.is_open()) {
        unmet.mismatch.kind = Mismatch::Kind::not_written;
        return unmet;
    }
    const bool is_met =
        expected.match == ExpectedResult::Match::equals
            ? is_equal(expected, run, unmet)
            : has_part(expected, unmet.actual, !run.problem.ignored.contains(MinorFault::letter_case));
    if (is_met) {
        return std::nullopt;
    }
    if (expected.match != ExpectedResult::Match::equals && has_part(expected, unmet.actual, false)) {
        unmet.diagnosis = Diagnosis::letter_case;
    }
    return unmet;
}

}  // namespace judge
