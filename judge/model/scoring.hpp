// The rules that turn test results into a verdict and a score.
#pragma once

#include <vector>

#include "judge/model/judgement.hpp"

namespace judge {

struct Tally {
    Verdict verdict = Verdict::judge_error;
    std::optional<double> score;
    std::vector<GroupResult> groups;
};

/// The verdict is the first failure's, in test order. A JE anywhere makes it JE, with no score; so do results
/// that neither fail nor all pass, unless the budget was spent.
Tally tally(const std::vector<Group>& groups, const std::vector<TestResult>& results);

/// An all-or-nothing group gets the score of its worst test, so there each test is worth the whole.
double points_of_test(const Group& group, std::size_t test);

/// Infinite if there is none.
double max_score(const Problem& problem);

/// So that thirds add up to a whole.
double rounded_points(double points);

/// How every score is rounded. A half goes up, whatever binary fractions make of it.
double to_hundredths(double score);

}  // namespace judge
