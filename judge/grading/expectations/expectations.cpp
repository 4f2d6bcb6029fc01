#include "judge/grading/expectations/expectations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace judge {

std::optional<Unmet> first_unmet(const FinishedRun& run) {
    // In the order of ExpectedResult::Subject.
    constexpr std::array checks = {check_value, check_exception, check_assertions, check_exit_status,
                                   check_text,  check_text,      check_text};
    if (run.seen.record.kind == Record::Kind::cannot_call) {
        if (run.data.stimulus.kind == Stimulus::Kind::call &&
            run.seen.record.message.starts_with("SyntaxError")) {
            throw ProblemError(
                run.problem.origin,
                fmt::format("the call of {} is not valid {}; fix it, or set 'allowed_languages'",
                            run.data.name, run.language.name));
        }
        return cannot_call(run.seen.record.message);
    }
    for (const ExpectedResult& expected : run.data.expected) {
        if (std::optional<Unmet> unmet = checks[static_cast<std::size_t>(expected.subject)](expected, run)) {
            unmet->mismatch.subject = expected.subject;
            unmet->mismatch.match = expected.match;
            return unmet;
        }
    }
    // The answer is checked elsewhere, but only if there is an output to check.
    if (run.seen.lacks_output_file && run.data.answer.is_open()) {
        return check_text({.text = run.data.answer.read_all()}, run);
    }
    return std::nullopt;
}

Unmet cannot_call(const std::string& words) {
    return {.mismatch = {.kind = Mismatch::Kind::cannot_call},
            .diagnosis = Diagnosis::missing_function,
            .report = words};
}

const ExpectedResult* expected_for(ExpectedResult::Subject subject, const TestData& data) {
    const auto found = std::ranges::find(data.expected, subject, &ExpectedResult::subject);
    return found == data.expected.end() ? nullptr : &*found;
}

}  // namespace judge
