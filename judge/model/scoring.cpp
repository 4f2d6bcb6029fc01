#include "judge/model/scoring.hpp"

#include <algorithm>
#include <cmath>

namespace judge {
namespace {

GroupResult score_group(const Group& group, const std::vector<TestResult>& results) {
    GroupResult result{.group = group};
    double sum = 0;
    double least = 1;
    for (const std::size_t test : group.tests) {
        result.passed += results[test].verdict() == Verdict::accepted ? 1 : 0;
        sum += results[test].share() * (group.points_of_tests.empty() ? 1 : points_of_test(group, test));
        least = std::min(least, results[test].share());
    }
    const double in_sum =
        group.points_of_tests.empty() ? group.points * (sum / static_cast<double>(group.tests.size())) : sum;
    result.score = group.scoring == Scoring::all_or_nothing ? group.points * least : in_sum;
    return result;
}

Verdict overall_verdict(const std::vector<TestResult>& results) {
    const auto any = [&](Verdict verdict) {
        return std::ranges::find(results, verdict, &TestResult::verdict) != results.end();
    };
    if (results.empty() || any(Verdict::judge_error)) {
        return Verdict::judge_error;
    }
    if (const auto first = std::ranges::find_if(results, is_failure, &TestResult::verdict);
        first != results.end()) {
        return first->verdict();
    }
    if (std::ranges::count(results, Cause::budget_spent, &TestResult::cause) > 0) {
        return Verdict::skipped;
    }
    return any(Verdict::skipped) ? Verdict::judge_error : Verdict::accepted;
}

}  // namespace

double to_hundredths(double score) {
    return std::floor((score * 100) + 0.5 + 1e-6) / 100;
}

double rounded_points(double points) {
    constexpr double precision = 1e6;
    return std::round(points * precision) / precision;
}

Tally tally(const std::vector<Group>& groups, const std::vector<TestResult>& results) {
    Tally tally{.verdict = overall_verdict(results)};
    double total = 0;
    for (const Group& group : groups) {
        GroupResult& result = tally.groups.emplace_back(score_group(group, results));
        total += result.score;
        result.score = rounded_points(result.score);
        result.group.points = rounded_points(group.points);
    }
    if (tally.verdict != Verdict::judge_error) {
        tally.score = rounded_points(total);
    }
    return tally;
}

double points_of_test(const Group& group, std::size_t test) {
    if (group.scoring == Scoring::per_test && group.points_of_tests.contains(test)) {
        return group.points_of_tests.at(test);
    }
    return group.points / (group.scoring == Scoring::per_test ? static_cast<double>(group.tests.size()) : 1);
}

double max_score(const Problem& problem) {
    if (problem.score_tree) {
        return problem.lower_is_better ? HUGE_VAL : rounded_points(problem.score_tree->best_score());
    }
    double total = 0;
    for (const Group& group : problem.groups) {
        total += group.points;
    }
    return rounded_points(total);
}

}  // namespace judge
