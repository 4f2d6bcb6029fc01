#include "judge/model/scoring.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

using enum Cause;

Tally tally_of(const std::vector<Cause>& causes, Scoring last_group = Scoring::per_test) {
    std::vector<TestResult> results;
    results.reserve(causes.size());
    for (const Cause cause : causes) {
        results.push_back({.cause = cause});
    }
    return tally({{.tests = {0}},
                  {.tests = {1}, .points = 100.0 / 3},
                  {.tests = {2, 3}, .points = 200.0 / 3, .scoring = last_group}},
                 results);
}

TEST(Scoring, ThirdsAddUpToFullPoints) {
    const Tally total = tally_of({right_output, right_output, right_output, right_output});
    EXPECT_EQ(total.verdict, Verdict::accepted);
    EXPECT_EQ(total.score, 100);
}

TEST(Scoring, TheFirstFailureGivesTheVerdictAndASkipScoresNothing) {
    const Tally total = tally_of({needed_group_failed, cpu_limit, wrong_output, right_output});
    EXPECT_EQ(total.verdict, Verdict::time_limit);
    EXPECT_EQ(total.score, 33.333333);
}

TEST(Scoring, AllOrNothing) {
    EXPECT_EQ(
        tally_of({right_output, right_output, exit_status, right_output}, Scoring::all_or_nothing).score,
        33.333333);
}

TEST(Scoring, AJudgeErrorAnywhereLeavesNoScore) {
    const Tally total = tally_of({wrong_output, right_output, right_output, our_fault});
    EXPECT_EQ(total.verdict, Verdict::judge_error);
    EXPECT_EQ(total.score, std::nullopt);
}

TEST(Scoring, WhatWasNotRunIsNeverAccepted) {
    EXPECT_EQ(tally({}, {}).verdict, Verdict::judge_error);
    EXPECT_EQ(tally_of({right_output, right_output, right_output, never_started}).verdict,
              Verdict::judge_error);
}

}  // namespace
}  // namespace judge
