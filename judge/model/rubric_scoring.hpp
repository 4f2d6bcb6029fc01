#pragma once

#include "judge/model/rubric.hpp"
#include "judge/model/scoring.hpp"

namespace judge {

struct Grade {
    Verdict verdict = Verdict::accepted;
    double score = 0;
};

/// Runs a rubric's own program on its parts' grades.
using Grader = std::function<Grade(const Rubric&, const std::vector<Grade>&)>;

/// A result that comes after a stop is replaced by a skip, so that it does not matter which tests had already
/// begun. Throws ValueError for a score that is out of its range.
Tally tally(const Rubric& rubric, const std::vector<Group>& groups, std::vector<TestResult>& results,
            const Grader& grader);

/// For each test, whether the failures so far are sure to stop before it.
std::vector<bool> moot_tests(const Rubric& rubric, const std::vector<TestResult>& results);

}  // namespace judge
