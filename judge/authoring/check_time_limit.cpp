#include <fmt/format.h>

#include <algorithm>

#include "judge/authoring/checks.hpp"
#include "judge/authoring/time_margins.hpp"

namespace judge {
namespace {

bool is_accepted(const TriedSolution& tried) {
    return tried.solution.expected.verdict == Verdict::accepted;
}

Timing timing_of(const std::vector<TriedSolution>& solutions, Duration limit) {
    Timing timing{.limit = limit};
    std::optional<Duration> fastest_too_slow;
    for (const TriedSolution& tried : solutions) {
        if (!tried.needed) {
            continue;
        }
        const auto scaled =
            std::chrono::round<Duration>(*tried.needed * (to_seconds(limit) / to_seconds(tried.limit)));
        if (is_accepted(tried)) {
            timing.slowest_accepted = std::max(timing.slowest_accepted, scaled);
        } else {
            fastest_too_slow = std::min(fastest_too_slow.value_or(scaled), scaled);
        }
    }
    timing.suggested = suggest_time_limit(timing.slowest_accepted, fastest_too_slow);
    return timing;
}

}  // namespace

void check_time_limit(Verifier& verifier, const std::vector<TriedSolution>& solutions) {
    const Timing timing = timing_of(solutions, verifier.problem.limits.time);
    if (timing.slowest_accepted == Duration()) {
        return;
    }
    verifier.result.timing = timing;
    const std::string fix =
        timing.suggested ? "set limits.time to " + format_duration(*timing.suggested)
                         : "no limit parts the accepted solutions from the slow ones, so add larger tests";
    for (const TriedSolution& tried : solutions) {
        if (tried.needed && (!is_accepted(tried) || *tried.needed * accepted_margin > tried.limit)) {
            const std::string rule =
                is_accepted(tried)
                    ? "an accepted solution may need half"
                    : fmt::format("a slow solution must need over {} times that", too_slow_margin);
            verifier.error(
                tried.solution.file,
                fmt::format("the time limit has no margin: this needs {} of its {}, where {}; {}",
                            format_duration(*tried.needed), format_duration(tried.limit), rule, fix));
        }
    }
}

}  // namespace judge
