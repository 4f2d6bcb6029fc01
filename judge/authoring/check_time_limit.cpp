#include <fmt/format.h>

#include <algorithm>

#include "judge/authoring/checks.hpp"
#include "judge/authoring/time_margins.hpp"

namespace judge {
namespace {

Timing timing_of(const std::vector<ExampleRun>& runs, Duration limit, const VerifyRules& rules) {
    Timing timing{.limit = limit};
    std::optional<Duration> fastest_too_slow;
    for (const ExampleRun& run : runs) {
        // A language may have more time than the problem's limit.
        const auto scaled = [&](Duration time) {
            return std::chrono::round<Duration>(time * (to_seconds(limit) / to_seconds(run.limit)));
        };
        if (run.must_fit > Duration()) {
            timing.slowest_accepted = std::max(timing.slowest_accepted, scaled(run.must_fit));
        }
        if (run.not_slow_enough) {
            fastest_too_slow =
                std::min(fastest_too_slow.value_or(Duration::max()), scaled(*run.not_slow_enough));
        }
    }
    if (rules.suggests_time_limit) {
        timing.suggested = suggest_time_limit(timing.slowest_accepted, fastest_too_slow, rules.margins);
    }
    return timing;
}

}  // namespace

void check_time_limit(Verifier& verifier, const std::vector<ExampleRun>& runs, Duration limit) {
    const VerifyRules& rules = verifier.problem.verify;
    const Timing timing = timing_of(runs, limit, rules);
    if (timing.slowest_accepted > Duration()) {
        verifier.result.timing = timing;
    } else if (rules.suggests_time_limit) {
        return;
    }
    std::string fix = "change the limit, the tests or the multipliers";
    if (rules.suggests_time_limit) {
        fix = timing.suggested
                  ? "set limits.time to " + format_duration(*timing.suggested)
                  : "no limit separates the accepted solutions from the slow ones, so add larger tests";
    }
    for (const ExampleRun& run : runs) {
        const auto complain = [&](Duration needed, const std::string& rule) {
            verifier.add(
                rules.margins.are_binding ? Severity::invalid : Severity::warning, run.example.path,
                fmt::format(
                    "the time limit has too little margin: this solution needs {} of its {}, and {}; {}",
                    format_duration(needed), format_duration(run.limit), rule, fix));
        };
        // An inferred limit has this margin by the way that it was chosen.
        if (run.must_fit * rules.margins.below > run.limit && !verifier.problem.lacks_time_limit) {
            complain(run.must_fit,
                     fmt::format("the limit must be at least {} times that", rules.margins.below));
        }
        if (run.not_slow_enough) {
            complain(
                *run.not_slow_enough,
                fmt::format("a slow solution must take more than {} times the limit", rules.margins.above));
        }
    }
}

}  // namespace judge
