#pragma once

#include "judge/model/score_tree.hpp"
#include "judge/model/scoring.hpp"

namespace judge {

struct GroupScore {
    Verdict verdict = Verdict::accepted;
    double score = 0;
};

/// Runs a score tree's own program on its parts' grades.
using Grader = std::function<GroupScore(const ScoreTree&, const std::vector<GroupScore>&)>;

/// A result that comes after a stop is replaced by a skip, so that it does not matter which tests had already
/// begun. Throws ValueError for a score that is out of its range.
Tally tally(const ScoreTree& score_tree, const std::vector<Group>& groups, std::vector<TestResult>& results,
            const Grader& grader);

/// For each test, whether the failures so far are sure to stop before it.
std::vector<bool> unneeded_tests(const ScoreTree& score_tree, const std::vector<TestResult>& results);

}  // namespace judge
