#include "judge/model/scoring.hpp"

#include <algorithm>
#include <cmath>

namespace judge {
namespace {

/// So that thirds add up to a whole.
double rounded(double points) {
    constexpr double precision = 1e6;
    return std::round(points * precision) / precision;
}

GroupResult score_group(const Group& group, const std::vector<TestResult>& results) {
    const auto passed = static_cast<std::size_t>(std::ranges::count_if(
        group.tests, [&](std::size_t test) { return results[test].verdict() == Verdict::accepted; }));
    const bool forfeit = group.scoring == Scoring::all_or_nothing && passed < group.tests.size();
    const double share = forfeit ? 0 : static_cast<double>(passed) / static_cast<double>(group.tests.size());
    return {.group = group, .passed = passed, .score = group.points * share};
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
    return any(Verdict::skipped) ? Verdict::judge_error : Verdict::accepted;
}

}  // namespace

Tally tally(const std::vector<Group>& groups, const std::vector<TestResult>& results) {
    Tally tally{.verdict = overall_verdict(results)};
    double total = 0;
    for (const Group& group : groups) {
        GroupResult& result = tally.groups.emplace_back(score_group(group, results));
        total += result.score;
        result.score = rounded(result.score);
        result.group.points = rounded(group.points);
    }
    if (tally.verdict != Verdict::judge_error) {
        tally.score = rounded(total);
    }
    return tally;
}

double max_score(const std::vector<Group>& groups) {
    double total = 0;
    for (const Group& group : groups) {
        total += group.points;
    }
    return rounded(total);
}

}  // namespace judge
