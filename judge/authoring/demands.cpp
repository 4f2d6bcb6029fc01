#include "judge/authoring/demands.hpp"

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

std::optional<std::string> shortfall_in_score(const Demand& demand, const Judgement& judgement) {
    const double total = judgement.score.value_or(0);
    if (demand.is_partial && total >= judgement.max_score) {
        return "gets the full score, where a part is expected";
    }
    if (!demand.score) {
        return std::nullopt;
    }
    std::vector<std::pair<std::string, double>> scores;
    if (demand.scope.empty() || demand.scope == "secret") {
        scores.emplace_back("", total);
    }
    for (const GroupResult& result : scores.empty() ? judgement.groups : std::vector<GroupResult>()) {
        if (std::ranges::includes(demand.tests, result.group.tests)) {
            scores.emplace_back(" on " + result.group.name, result.score);
        }
    }
    const auto [lowest, highest] = *demand.score;
    for (const auto& [place, score] : scores) {
        if (score < lowest - 1e-6 || score > highest + 1e-6) {
            return fmt::format(
                "scores {}{}, where {} is expected", format_number(score, 6), place,
                lowest == highest ? format_number(lowest, 6) : fmt::format("{} to {}", lowest, highest));
        }
    }
    return scores.empty()
               ? std::optional(fmt::format("has a score for '{}', which is no group", demand.scope))
               : std::nullopt;
}

}  // namespace

std::optional<std::string> shortfall(const Demand& demand, const Judgement& judgement) {
    if (demand.overall.empty() ? judgement.verdict == Verdict::compile_error
                               : !demand.overall.contains(judgement.verdict)) {
        return fmt::format(
            "gets {}{}", words_for(judgement.verdict).code,
            demand.overall.empty() ? "" : ", where " + either_of(demand.overall) + " is expected");
    }
    bool has_required = demand.required.empty();
    bool has_message = demand.message.empty();
    for (const std::size_t index : demand.tests) {
        const TestResult& test = judgement.tests[index];
        if (test.verdict() != Verdict::skipped && !demand.permitted.empty() &&
            !demand.permitted.contains(test.verdict())) {
            return fmt::format("gets {} on {}, where only {} is permitted", words_for(test.verdict()).code,
                               test.name, either_of(demand.permitted));
        }
        has_required |= demand.required.contains(test.verdict());
        has_message |= contains(test.remarks.for_staff, demand.message);
    }
    const std::string where = demand.scope.empty() ? "any test" : "any test of " + demand.scope;
    if (!has_required) {
        return fmt::format("does not get {} on {}, as is required", either_of(demand.required), where);
    }
    if (!has_message) {
        return fmt::format("does not make the validator say '{}' on {}", demand.message, where);
    }
    return shortfall_in_score(demand, judgement);
}

}  // namespace judge
