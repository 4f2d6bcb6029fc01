// What `judge verify` expects of a problem.
#pragma once

#include <set>
#include <tuple>

#include "judge/base/errors.hpp"
#include "judge/base/units.hpp"
#include "judge/model/test.hpp"
#include "judge/model/verdict.hpp"

namespace judge {

/// What must hold of a submission's results on some tests. A set that is empty asks nothing.
struct Expectation {
    std::string scope;  ///< For a message; empty if it is about all tests.
    std::vector<std::size_t> tests;
    std::set<Verdict> permitted;            ///< Each test's verdict is one of these.
    std::set<Verdict> required;             ///< Some test's is.
    std::set<Verdict> overall;              ///< The submission's is.
    bool is_partial = false;                ///< Its score is less than the highest possible one.
    std::optional<bool> earns_every_point;  ///< Whether each test gives it all of its points.
    std::optional<std::pair<double, double>> score;
    std::string message;  ///< The checker says this to the staff on some test.
    bool must_fit_the_limit = false;
    bool must_exceed_the_limit = false;
};

/// A solution, right or wrong on purpose, that the author of a problem provides.
struct ExampleSubmission {
    fs::path path;
    std::string category;
    std::string language;  ///< Both are empty unless the package gives them.
    std::string entry_point;
    std::vector<Expectation> expectations;
    bool is_read_like_a_students = false;  ///< Else as a jury's program: see read_example.
    std::vector<Diagnostic> warnings;
};

/// A case for the problem's own programs alone. Without an output, it is the input that must be rejected.
struct ValidatorTest {
    Test test;
    fs::path output;
    bool must_pass = false;
};

/// How far the time limit lies from the examples on either side. The defaults are the ICPC format's.
struct Margins {
    double below = 2;    ///< The limit is at least this many times what an accepted solution needs.
    double above = 1.5;  ///< A solution that is too slow needs more than this many times the limit.
    Duration step = std::chrono::seconds(1);
    bool are_binding = true;  ///< Else a breach is only a warning.
};

struct VerifyRules {
    /// If there is no list, the examples are the reference and the programs in `programs_folder`.
    std::optional<std::vector<ExampleSubmission>> listed_examples;
    std::vector<ValidatorTest> validator_tests;
    Margins margins;
    std::string language;  ///< If given, the examples whose sources it takes are run in it.
    bool suggests_time_limit = true;
    bool checks_against_reference = true;  ///< The answers, the generated inputs and the statement's samples.
    bool allows_repeated_inputs = false;
    bool skips_missing_languages = false;  ///< A program in such a language is reported as not checked.
    std::string validator_place;           ///< For a message, if it is not reference/ID/validator.*.
};

}  // namespace judge
