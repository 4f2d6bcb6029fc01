#include "judge/model/tree_scoring.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/errors.hpp"

namespace judge {
namespace {

void for_each_test(const ScoreTree& node, const std::function<void(std::size_t)>& visit) {
    if (node.test) {
        visit(*node.test);
    }
    for (const ScoreTree& part : node.parts) {
        for_each_test(part, visit);
    }
}

Verdict verdict_by(const ScoreTree& node, const std::vector<GroupScore>& grades) {
    using enum Verdict;
    const auto any = [&](Verdict verdict) {
        return std::ranges::count(grades, verdict, &GroupScore::verdict) > 0;
    };
    if (node.verdict_rule == ScoreTree::VerdictRule::always_accept ||
        (node.accepts_if_any && any(accepted))) {
        return accepted;
    }
    constexpr std::array worst_first = {runtime_error, memory_limit, time_limit, output_limit, wrong_answer};
    const auto first = std::ranges::find_if(grades, is_failure, &GroupScore::verdict);
    if (first == grades.end()) {
        return any(skipped) ? skipped : accepted;
    }
    return node.verdict_rule == ScoreTree::VerdictRule::first_error ? first->verdict
                                                                    : *std::ranges::find_if(worst_first, any);
}

struct Evaluation {
    std::vector<TestResult>& results;
    const Grader& grader;
    std::map<std::string, double> scores;

    GroupScore of(const ScoreTree& node) {
        if (node.test) {
            return of_test(node, results[*node.test]);
        }
        std::vector<GroupScore> grades;
        bool has_stopped = false;
        for (const ScoreTree& part : node.parts) {
            if (has_stopped) {
                skip(part);
                continue;
            }
            const GroupScore grade = of(part);
            has_stopped =
                grade.verdict != Verdict::accepted && node.on_failure != ScoreTree::OnFailure::go_on;
            if (part.counts || has_stopped || grade.verdict == Verdict::judge_error) {
                grades.push_back(grade);
            }
        }
        const GroupScore grade = combine(node, grades);
        scores[node.name] = grade.score;
        return grade;
    }

    static GroupScore of_test(const ScoreTree& node, const TestResult& result) {
        if (result.verdict() != Verdict::accepted) {
            return {.verdict = result.verdict(), .score = node.reject_score};
        }
        return {.score = result.remarks.outright_score.value_or(node.accept_score * result.share())};
    }

    void skip(const ScoreTree& node) const {
        for_each_test(node, [&](std::size_t test) {
            if (results[test].cause != Cause::needed_group_failed) {
                results[test] = {.name = results[test].name, .cause = Cause::earlier_test_failed};
            }
        });
    }

    [[nodiscard]] GroupScore combine(const ScoreTree& node, const std::vector<GroupScore>& grades) const {
        if (std::ranges::count(grades, Verdict::judge_error, &GroupScore::verdict) > 0) {
            return {.verdict = Verdict::judge_error};
        }
        std::vector<double> parts;
        std::ranges::transform(grades, std::back_inserter(parts), &GroupScore::score);
        GroupScore grade = node.grader.empty() || grades.empty()
                               ? GroupScore{.verdict = verdict_by(node, grades), .score = node.combine(parts)}
                               : grader(node, grades);
        if (node.score_rule == ScoreTree::ScoreRule::all_or_nothing) {
            grade.score = grade.verdict == Verdict::accepted ? node.accept_score : 0;
        }
        const double score = rounded_points(grade.score);
        if (!grades.empty() &&
            (score > node.highest || (grade.verdict == Verdict::accepted && score < node.lowest))) {
            throw ValueError(
                fmt::format("{} scores {}, outside its range of {} to {}; fix the range or the scores",
                            node.name, score, node.lowest, node.highest));
        }
        return grade;
    }
};

/// Marks what comes after a sure stop, and returns whether `node` is sure to be rejected.
bool mark_unneeded(const ScoreTree& node, const std::vector<TestResult>& results,
                   std::vector<bool>& unneeded) {
    if (node.test) {
        return is_failure(results[*node.test].verdict());
    }
    bool has_stopped = false;
    bool any_fails = false;
    bool all_fail = true;
    for (const ScoreTree& part : node.parts) {
        if (has_stopped) {
            for_each_test(part, [&](std::size_t test) { unneeded[test] = true; });
            continue;
        }
        const bool fails = mark_unneeded(part, results, unneeded);
        has_stopped = fails && node.on_failure != ScoreTree::OnFailure::go_on;
        any_fails |= fails && part.counts;
        all_fail &= fails || !part.counts;
    }
    return any_fails && (all_fail || !node.accepts_if_any) && node.grader.empty() &&
           node.verdict_rule != ScoreTree::VerdictRule::always_accept;
}

}  // namespace

Tally tally(const ScoreTree& score_tree, const std::vector<Group>& groups, std::vector<TestResult>& results,
            const Grader& grader) {
    Evaluation evaluation{.results = results, .grader = grader};
    const GroupScore grade = evaluation.of(score_tree);
    Tally total = tally(groups, results);
    for (GroupResult& group : total.groups) {
        group.score = rounded_points(evaluation.scores[group.group.name]);
    }
    // A failure that only kept the tests that count from running still has to be named.
    total.verdict = grade.verdict == Verdict::skipped ? total.verdict : grade.verdict;
    total.score =
        total.verdict == Verdict::judge_error ? std::nullopt : std::optional(rounded_points(grade.score));
    return total;
}

std::vector<bool> unneeded_tests(const ScoreTree& score_tree, const std::vector<TestResult>& results) {
    std::vector<bool> unneeded(results.size());
    mark_unneeded(score_tree, results, unneeded);
    return unneeded;
}

}  // namespace judge
