#include "judge/course/lateness.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace judge {
namespace {

/// Moodle's status can end in "Extension granted until: DATE".
std::optional<Instant> extension_in(const SheetRow* row, const TimeZone& zone) {
    const std::size_t colon = row == nullptr ? std::string::npos : row->status.rfind(": ");
    const std::optional<ClockTime> time =
        colon == std::string::npos ? std::nullopt : parse_clock_time(row->status.substr(colon));
    return time ? std::optional(zone.instant_of(*time) + std::chrono::seconds(59)) : std::nullopt;
}

}  // namespace

Lateness lateness_of(const Attempt& attempt, const SheetRow* row, const LateRules& rules,
                     std::optional<Instant> extension) {
    if (!rules.deadline || !rules.zone) {
        return {};
    }
    const std::optional<ClockTime> time = attempt.time || row == nullptr ? attempt.time : row->submitted;
    if (!time) {
        if (attempt.is_marked_late == false) {
            return {};
        }
        // Late by the platform's deadline may still be within our grace or an extension.
        const bool is_late =
            attempt.is_marked_late == true && !extension && rules.grace == std::chrono::seconds();
        return is_late
                   ? Lateness{.kind = Lateness::Kind::late, .penalty = std::min(rules.penalty, rules.most)}
                   : Lateness{.kind = Lateness::Kind::unknown};
    }

    const Instant submitted_at = rules.zone->instant_of(*time);
    const Instant deadline = extension.value_or(
        std::max(*rules.deadline, extension_in(row, *rules.zone).value_or(*rules.deadline)));
    const std::chrono::seconds by = submitted_at - deadline;
    if (by <= rules.grace) {
        return {.submitted_at = submitted_at};
    }
    const auto periods = rules.per ? 1 + ((by - rules.grace - std::chrono::seconds(1)) / *rules.per) : 1;
    return {.kind = Lateness::Kind::late,
            .submitted_at = submitted_at,
            .by = by,
            .penalty = std::min(rules.penalty * static_cast<double>(periods), rules.most)};
}

std::string describe(const Lateness& lateness) {
    if (lateness.kind != Lateness::Kind::late) {
        return lateness.kind == Lateness::Kind::unknown
                   ? "the submission time is not known, so there is no penalty"
                   : "";
    }
    // Most platforms give only minutes.
    const std::string how = lateness.by
                                ? format_span(std::chrono::ceil<std::chrono::minutes>(*lateness.by)) + " late"
                                : "marked late";
    return lateness.penalty > 0 ? fmt::format("{}: {}% off", how, format_number(100 * lateness.penalty))
                                : how;
}

}  // namespace judge
