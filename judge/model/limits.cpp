#include "judge/model/limits.hpp"

#include <fmt/format.h>

#include "judge/base/errors.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;

Bytes size_between(std::string_view text, Bytes least, Bytes most,
                   std::optional<Bytes> bare_unit = std::nullopt) {
    const Bytes size = parse_bytes(text, bare_unit);
    if (size < least || size > most) {
        throw ValueError(fmt::format("'{}' is out of range; give {} to {}{}", text, format_bytes(least),
                                     format_bytes(most), bare_unit ? " (the default unit is MB)" : ""));
    }
    return size;
}

}  // namespace

RunLimits resolve(const Limits& limits, const LanguageRules& rules, Bytes usual_allowance) {
    const Duration time = rules.time.value_or(std::chrono::round<Duration>(limits.time * rules.time_factor));
    // A language that gets more time gets as much more wall time.
    const double stretch = to_seconds(time) / to_seconds(limits.time);
    return {.time = time,
            .wall = limits.wall ? std::chrono::round<Duration>(*limits.wall * stretch) : 2 * time + 1s,
            .memory = rules.memory.value_or(limits.memory),
            .allowance = rules.allowance.value_or(usual_allowance),
            .output = limits.output,
            .source = limits.source,
            .processes = limits.processes};
}

Duration parse_time_limit(std::string_view text) {
    constexpr Duration least = 10ms;
    constexpr Duration most = 10min;
    const Duration time = parse_duration(text);
    if (time < least || time > most) {
        throw ValueError(fmt::format("'{}' is out of range; give {} to {} (the default unit is seconds)",
                                     text, format_duration(least), format_duration(most)));
    }
    return time;
}

Bytes parse_memory_limit(std::string_view text) {
    return size_between(text, megabytes(4), gigabytes(64), megabytes(1));
}

Bytes parse_allowance(std::string_view text) {
    return size_between(text, Bytes(), gigabytes(4), megabytes(1));
}

Bytes parse_output_limit(std::string_view text) {
    return size_between(text, Bytes{1}, gigabytes(16));
}

Bytes parse_source_limit(std::string_view text) {
    return size_between(text, Bytes{1}, largest_source_limit);
}

}  // namespace judge
