// Checking a run against what a case expects. Each subject has a file of its own.
#pragma once

#include "judge/grading/invocation.hpp"
#include "judge/grading/output_checker.hpp"

namespace judge {

/// A run that ended within its limits, and all that is needed to check it.
struct FinishedRun {
    const TestData& data;
    const Observation& seen;
    const Problem& problem;
    const OutputChecker& checker;
    const Language& language;
};

struct Unmet {
    Mismatch mismatch;
    Descriptor expected;  ///< These two are shown side by side, if they are open.
    Descriptor actual;
    std::optional<Difference> difference;
    std::optional<Diagnosis> diagnosis;
    std::string report;  ///< As in Evidence.
};

/// The first of the test's expected results that the run does not meet. Its answer is not among them.
std::optional<Unmet> first_unmet(const FinishedRun& run);

/// For a test whose call or file the compiler or the runtime rejects with these words.
Unmet cannot_call(const std::string& words);

/// Null if the test has none with this subject.
const ExpectedResult* expected_for(ExpectedResult::Subject subject, const TestData& data);

bool is_expected_status(const ExpectedResult& expected, int status);

std::optional<Unmet> check_value(const ExpectedResult& expected, const FinishedRun& run);
std::optional<Unmet> check_exception(const ExpectedResult& expected, const FinishedRun& run);
std::optional<Unmet> check_assertions(const ExpectedResult& expected, const FinishedRun& run);
std::optional<Unmet> check_exit_status(const ExpectedResult& expected, const FinishedRun& run);
std::optional<Unmet> check_text(const ExpectedResult& expected, const FinishedRun& run);

/// "the number 4", "a list of 3 items"
std::string in_a_few_words(const Value& value);

}  // namespace judge
