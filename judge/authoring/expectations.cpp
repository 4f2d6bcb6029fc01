#include "judge/authoring/expectations.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"

namespace judge {
namespace {

/// In the package's own terms, which have no word for the other limits.
std::string either_of(std::set<Verdict> verdicts) {
    if (verdicts.size() > 1) {
        verdicts.erase(Verdict::memory_limit);
        verdicts.erase(Verdict::output_limit);
    }
    std::vector<std::string> codes;
    codes.reserve(verdicts.size());
    for (const Verdict verdict : verdicts) {
        codes.emplace_back(words_for(verdict).code);
    }
    return join(codes, " or ");
}

std::optional<std::string> unmet_score(const Expectation& expectation, const Judgement& judgement) {
    const double total = judgement.score.value_or(0);
    if (expectation.is_partial && total >= judgement.max_score) {
        return "gets the full score, but a partial score is expected";
    }
    const bool earned_all =
        std::ranges::all_of(judgement.tests, [](const TestResult& test) { return test.share() >= 1; });
    if (expectation.earns_every_point.value_or(earned_all) != earned_all) {
        return fmt::format("gets AC with {}/{} points, but {} is expected", format_number(total),
                           format_number(judgement.max_score),
                           earned_all ? "a partial score" : "the full score");
    }
    if (!expectation.score) {
        return std::nullopt;
    }
    std::vector<std::pair<std::string, double>> scores;
    if (expectation.scope.empty() || expectation.scope == "secret") {
        scores.emplace_back("", total);
    }
    for (const GroupResult& result : scores.empty() ? judgement.groups : std::vector<GroupResult>()) {
        if (std::ranges::includes(expectation.tests, result.group.tests)) {
            scores.emplace_back(" on " + result.group.name, result.score);
        }
    }
    const auto [lowest, highest] = *expectation.score;
    for (const auto& [place, score] : scores) {
        if (score < lowest - 1e-6 || score > highest + 1e-6) {
            return fmt::format(
                "scores {}{}, but {} is expected", format_number(score, 6), place,
                lowest == highest ? format_number(lowest, 6) : fmt::format("{} to {}", lowest, highest));
        }
    }
    return scores.empty()
               ? std::optional(fmt::format("has a score for '{}', which is not a group", expectation.scope))
               : std::nullopt;
}

}  // namespace

std::optional<std::string> unmet_expectation(const Expectation& expectation, const Judgement& judgement) {
    if (expectation.overall.empty() ? judgement.verdict == Verdict::compile_error
                                    : !expectation.overall.contains(judgement.verdict)) {
        const TestResult* test = judgement.deciding_test();
        return fmt::format(
            "gets {}{}{}", words_for(judgement.verdict).code, test == nullptr ? "" : " on " + test->name,
            expectation.overall.empty() ? "" : ", but " + either_of(expectation.overall) + " is expected");
    }
    bool has_required = expectation.required.empty();
    bool has_message = expectation.message.empty();
    for (const std::size_t index : expectation.tests) {
        const TestResult& test = judgement.tests[index];
        if (test.verdict() != Verdict::skipped && !expectation.permitted.empty() &&
            !expectation.permitted.contains(test.verdict())) {
            return fmt::format("gets {} on {}, but only {} is permitted", words_for(test.verdict()).code,
                               test.name, either_of(expectation.permitted));
        }
        has_required |= expectation.required.contains(test.verdict());
        has_message |= contains(test.remarks.for_staff, expectation.message);
    }
    const std::string where = expectation.scope.empty() ? "any test" : "any test of " + expectation.scope;
    if (!has_required) {
        return fmt::format("does not get the required {} on {}", either_of(expectation.required), where);
    }
    if (!has_message) {
        return fmt::format("does not make the validator say '{}' on {}", expectation.message, where);
    }
    return unmet_score(expectation, judgement);
}

}  // namespace judge
