#include "judge/feedback/mismatch.hpp"

#include <fmt/format.h>

#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"
#include "judge/feedback/advice.hpp"
#include "judge/feedback/crash.hpp"
#include "judge/feedback/difference.hpp"

namespace judge {
namespace {

std::string explain_text(const Evidence& evidence, const Mismatch& mismatch) {
    using enum ExpectedResult::Match;
    std::string subject =
        mismatch.subject == ExpectedResult::Subject::errors ? "The error output (stderr)" : "The output";
    subject = mismatch.file.empty() ? subject : "The file " + printable(mismatch.file);
    if (evidence.actual.lines.empty()) {
        return subject + " is empty, and should not be.";
    }
    if (mismatch.match != equals) {
        return subject + (mismatch.match == contains ? " does not contain the expected text."
                                                     : " does not match the expected pattern.");
    }
    const std::string where =
        evidence.difference ? explain_difference(evidence) : "The problem's checker rejects it.";
    return fmt::format("{} is wrong. {}", subject, replace_all(where, "The output", "It"));
}

std::string what_differs(const TestResult& test, const Evidence& evidence, const Mismatch& mismatch) {
    const std::string expected = printable(mismatch.expected);
    const std::string actual = printable(mismatch.actual);
    switch (mismatch.kind) {
        case Mismatch::Kind::text: return explain_text(evidence, mismatch);
        case Mismatch::Kind::not_written:
            return fmt::format(
                "The program did not write the file {}.{}", printable(mismatch.file),
                evidence.printed.lines.empty() ? "" : " What it prints does not go into that file.");
        case Mismatch::Kind::exit_status:
            return fmt::format("The program ended with exit status {}. It should end with {}.", actual,
                               expected.empty() ? "a status other than 0" : expected);
        case Mismatch::Kind::value:
            if (mismatch.is_in_part) {
                return fmt::format("The returned value holds {} where {} was expected.", actual, expected);
            }
            return actual == expected
                       ? fmt::format("The call returned {}, but not the expected one.", actual)
                       : fmt::format("The call returned {}, but {} was expected.", actual, expected);
        case Mismatch::Kind::value_too_large:
            return fmt::format(
                "The returned value is too large to check. It contains itself, is nested more than {} deep, "
                "has more "
                "than {} items, or is over the output limit.",
                deepest_value, most_items_in_value);
        case Mismatch::Kind::no_exception:
            return fmt::format("The call should raise {}, but it returned {}.", expected, actual);
        case Mismatch::Kind::other_exception:
            return fmt::format("The call should raise {}, but it raised another exception ({}).", expected,
                               actual);
        case Mismatch::Kind::failed_assertion: return "An assertion in this unit test failed.";
        case Mismatch::Kind::skipped: return "This unit test was skipped, so it earns nothing.";
        case Mismatch::Kind::linter: return fmt::format("The linter {} found faults in the source.", actual);
        case Mismatch::Kind::banned:
            return fmt::format("The source uses '{}'{}, which is not allowed here.", actual,
                               place_of(test.crash));
        case Mismatch::Kind::cannot_call: break;
    }
    return "";
}

}  // namespace

std::string explain_mismatch(const TestResult& test, const Evidence& evidence, const Mismatch& mismatch) {
    return std::string(trim(fmt::format("{} {}", what_differs(test, evidence, mismatch),
                                        test.diagnosis ? advice_on(*test.diagnosis) : "")));
}

}  // namespace judge
