#include "judge/authoring/time_margins.hpp"

#include <array>

namespace judge {

std::optional<Duration> suggest_time_limit(Duration slowest_accepted,
                                           std::optional<Duration> fastest_too_slow, const Margins& margins) {
    constexpr std::array round_milliseconds = {50,    100,   200,   300,   500,    700,    1000,
                                               1500,  2000,  3000,  4000,  5000,   7000,   10000,
                                               15000, 20000, 30000, 60000, 120000, 300000, 600000};
    std::optional<Duration> best;
    for (const int milliseconds : round_milliseconds) {
        const Duration limit = std::chrono::milliseconds(milliseconds);
        if (fastest_too_slow && limit * margins.above >= *fastest_too_slow) {
            break;
        }
        if (limit >= slowest_accepted * margins.below) {
            best = limit;
        }
        // Another machine may be slower, and a runtime needs time to start.
        if (limit >= 3 * slowest_accepted && limit >= std::chrono::seconds(1)) {
            break;
        }
    }
    return best;
}

Problem with_more_time(Problem problem, double factor) {
    const auto stretched = [&](Duration time) { return std::chrono::round<Duration>(time * factor); };
    problem.limits.wall = stretched(resolve(problem.limits).wall);
    problem.limits.time = stretched(problem.limits.time);
    for (auto& [language, rules] : problem.languages) {
        if (rules.time) {
            rules.time = stretched(*rules.time);
        }
    }
    return problem;
}

}  // namespace judge
