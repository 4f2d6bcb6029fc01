#pragma once

#include "judge/base/descriptor.hpp"
#include "judge/model/judgement.hpp"

namespace judge {

/// One test, wherever its contents came from.
struct TestData {
    std::string name;  ///< As it reads after "on": a test's name, or a phrase.
    Descriptor input;
    Descriptor answer;  ///< If it is not open, any output will do.
    double points = 0;
    TestOptions options;
    bool has_guessed_encoding = false;
    bool follows_reference = false;
    Stimulus stimulus;
    std::vector<ExpectedResult> expected;  ///< Besides the answer.
};

struct CheckResult {
    bool is_accepted = false;
    bool is_unsure = false;  ///< It differs from the answer, and the checker that could tell is withheld.
    std::optional<Difference> difference;  ///< Only from a built-in comparison.
    CheckerFeedback remarks;
};

}  // namespace judge
