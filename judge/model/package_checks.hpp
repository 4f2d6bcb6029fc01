// What a package brings to prove itself sound.
#pragma once

#include <set>
#include <tuple>

#include "judge/base/units.hpp"
#include "judge/model/test.hpp"
#include "judge/model/verdict.hpp"

namespace judge {

/// What must hold of a submission's results on some tests. A set that is empty asks nothing.
struct Expectation {
    std::string scope;  ///< For a message; empty if it is about all tests.
    std::vector<std::size_t> tests;
    std::set<Verdict> permitted;  ///< Each test's verdict is one of these.
    std::set<Verdict> required;   ///< Some test's is.
    std::set<Verdict> overall;    ///< The submission's is.
    bool is_partial = false;      ///< Its score is short of the best.
    std::optional<std::pair<double, double>> score;
    std::string message;  ///< The checker says this to the staff on some test.
    bool must_fit_the_limit = false;
    bool must_exceed_the_limit = false;

    static auto fields(auto& self) {
        return std::tie(self.scope, self.tests, self.permitted, self.required, self.overall, self.is_partial,
                        self.score, self.message, self.must_fit_the_limit, self.must_exceed_the_limit);
    }
};

struct ExampleSubmission {
    fs::path path;
    std::string category;
    std::string language;  ///< Both are empty unless the package gives them.
    std::string entry_point;
    std::vector<Expectation> expectations;

    static auto fields(auto& self) {
        return std::tie(self.path, self.category, self.language, self.entry_point, self.expectations);
    }
};

/// A case for the problem's own programs alone. Without an output, it is the input that must be rejected.
struct ValidatorTest {
    Test test;
    fs::path output;
    bool must_pass = false;

    static auto fields(auto& self) { return std::tie(self.test, self.output, self.must_pass); }
};

/// How far the time limit lies from the examples on either side.
struct Margins {
    double below = 2;
    double above = 1.5;
    Duration step = std::chrono::seconds(1);
    bool are_binding = true;  ///< Else a breach is only a warning.

    static auto fields(auto& self) { return std::tie(self.below, self.above, self.step, self.are_binding); }
};

struct PackageChecks {
    std::vector<fs::path> validators;
    std::vector<ExampleSubmission> examples;
    std::vector<ValidatorTest> validator_tests;
    Margins margins;

    static auto fields(auto& self) {
        return std::tie(self.validators, self.examples, self.validator_tests, self.margins);
    }
};

}  // namespace judge
