#include "judge/base/dates.hpp"

#include <absl/time/time.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "judge/base/date_words.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/own_program.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

using namespace std::chrono;

using Pieces = std::vector<DatePiece>;

/// Takes a closing "+02:00", "-0700", "Z" or "UTC" off the pieces, with the zone's name if that follows.
std::optional<minutes> take_offset(Pieces& pieces, std::size_t numbers_before) {
    std::size_t numbers = 0;
    const auto sign = std::ranges::find_if(pieces, [&](const DatePiece& piece) {
        return piece.is_number() && numbers++ >= numbers_before && (piece.after == '+' || piece.after == '-');
    });
    std::optional<minutes> offset;
    if (sign != pieces.end()) {
        const int extra = sign + 1 != pieces.end() && sign[1].is_number() ? sign[1].number() : 0;
        const minutes size(sign->text.size() > 2 ? (sign->number() / 100 * 60) + (sign->number() % 100)
                                                 : (sign->number() % 100 * 60) + extra % 60);
        offset = sign->after == '-' ? -size : size;
        const auto is_dropped = [](const DatePiece& piece) { return !is_one_of(piece.text, "am pm a p m"); };
        pieces.erase(std::remove_if(sign, pieces.end(), is_dropped), pieces.end());
    }
    if (!pieces.empty() && is_one_of(pieces.back().text, "z utc gmt")) {
        pieces.pop_back();
        return offset.value_or(minutes());
    }
    return offset;
}

bool starts_with_year(const Pieces& numbers) {
    return numbers[0].text.size() == 4;
}

/// `named_month` is 0 if the month is one of the numbers.
std::optional<year_month_day> date_in(Pieces numbers, int named_month) {
    const bool is_named = named_month != 0;
    const std::size_t last = is_named ? 1 : 2;
    const bool has_year_first = starts_with_year(numbers);
    const bool has_month_first = !has_year_first && !is_named && numbers[1].number() > 12;
    const bool has_day_first = is_named || numbers[1].after == '.' || numbers[0].number() > 12 ||
                               numbers[0].number() == numbers[1].number();
    if (!has_year_first && (numbers[last].text.size() != 4 || !(has_day_first || has_month_first))) {
        return std::nullopt;
    }
    if (has_month_first) {
        std::swap(numbers[0], numbers[1]);
    }
    const int year_number = numbers[has_year_first ? 0 : last].number();
    const int month_number = is_named ? named_month : numbers[1].number();
    const int day_number = numbers[has_year_first ? last : 0].number();
    const year_month_day date = year(year_number) / month_number / day_number;
    // Thailand's 2569 is 2026.
    const bool is_buddhist = year_number / 100 == 25;
    return date.ok() && std::max(month_number, day_number) <= 31 && !is_buddhist ? std::optional(date)
                                                                                 : std::nullopt;
}

/// `period` holds the hours that a word such as "p.m." allows, or none.
std::optional<seconds> time_of_day_in(const Pieces& numbers, std::bitset<24> period) {
    // Brightspace drops the colon: "926 PM".
    const bool is_run_together = numbers.size() == 1;
    if (is_run_together && numbers[0].text.size() <= 2) {
        return std::nullopt;
    }
    int hour = is_run_together ? numbers[0].number() / 100 : numbers[0].number();
    const int minute = is_run_together ? numbers[0].number() % 100 : numbers[1].number();
    const int second = numbers.size() > 2 ? numbers[2].number() : 0;
    // In "1 12:30", the first number is no hour.
    const bool has_stray = numbers.size() > 2 && numbers[2].after == ':' && numbers[1].after != ':';
    if (has_stray || hour > 24 || minute > 59 || second > 60) {
        return std::nullopt;
    }
    if (period.any()) {
        const int morning = hour % 12;
        if (period[morning] == period[morning + 12] || (hour > 12 && period[morning])) {
            return std::nullopt;
        }
        hour = period[morning] ? morning : morning + 12;
    }
    return hours(hour) + minutes(minute) + seconds(second);
}

/// The words before each number, and those after the last.
std::vector<DatePhrase> phrases_in(const Pieces& pieces, const Pieces& numbers, std::size_t numbers_in_date) {
    using enum DatePhrase::Place;
    std::vector<DatePhrase> phrases(1);
    for (const DatePiece& piece : pieces) {
        if (piece.is_number()) {
            phrases.push_back({.place = phrases.size() < numbers_in_date ? in_date : before_time});
        } else {
            phrases.back().words.push_back(piece.text);
        }
    }
    phrases.back().place = after_time;
    // It stands beside the day.
    const std::size_t day = starts_with_year(numbers) ? 1 : 0;
    phrases[day].may_name_month = phrases[day + 1].may_name_month = numbers_in_date == 2;
    return phrases;
}

/// Each time that the pieces can mean, if their month is a name or if it is a number.
std::vector<ClockTime> readings_of(Pieces pieces, bool is_month_named) {
    const std::size_t numbers_in_date = is_month_named ? 2 : 3;
    // Blackboard parts all six numbers with hyphens.
    const bool is_all_hyphens = pieces.size() == 6 && std::ranges::count(pieces, '-', &DatePiece::after) == 5;
    const std::optional<minutes> offset =
        is_all_hyphens ? std::nullopt : take_offset(pieces, numbers_in_date + 1);
    Pieces numbers;
    std::ranges::copy_if(pieces, std::back_inserter(numbers), &DatePiece::is_number);
    // A zone such as PT or IST has no one meaning, and must not pass for some language's weekday.
    if (numbers.size() <= numbers_in_date ||
        (!offset && pieces.back().text.ends_with('t') && pieces.back().text.size() <= 4)) {
        return {};
    }
    const Pieces clock(numbers.begin() + static_cast<std::ptrdiff_t>(numbers_in_date), numbers.end());
    std::vector<ClockTime> readings;
    for (const DateSense& sense : senses_of(phrases_in(pieces, numbers, numbers_in_date))) {
        const std::optional<year_month_day> date = date_in(numbers, sense.month);
        const std::optional<seconds> time = time_of_day_in(clock, sense.hours);
        if (date && time && is_month_named == (sense.month != 0)) {
            readings.push_back(
                {.reading = local_days(*date) + *time, .offset = offset, .has_seconds = clock.size() > 2});
        }
    }
    return readings;
}

/// The system's is kept up to date, so the copy that comes with the static program is the last resort.
fs::path zone_database() {
    if (const std::string chosen = environment_variable("TZDIR"); !chosen.empty()) {
        return fs::absolute(chosen);
    }
    const fs::path of_system = "/usr/share/zoneinfo";
    return fs::exists(of_system / "UTC") ? of_system
                                         : own_program().parent_path().parent_path() / "share/judge/zoneinfo";
}

/// The library keeps each zone that it has loaded.
absl::TimeZone load_zone(const std::string& name) {
    const fs::path database = zone_database();
    absl::TimeZone zone;
    if (contains(name, ".") || name.starts_with('/') ||
        !absl::LoadTimeZone((database / name).native(), &zone)) {
        throw ValueError(
            fmt::format("'{}' is not a known time zone; write it like Europe/Brussels or +02:00{}", name,
                        fs::exists(database / "UTC") ? "" : ", or install tzdata"));
    }
    return zone;
}

}  // namespace

std::optional<ClockTime> parse_clock_time(std::string_view text) {
    constexpr std::size_t most_pieces = 100;
    const Pieces pieces = date_pieces_of(text);
    if (pieces.size() > most_pieces) {
        return std::nullopt;
    }
    std::vector<ClockTime> readings = readings_of(pieces, true);
    std::ranges::copy(readings_of(pieces, false), std::back_inserter(readings));
    const bool is_certain =
        !readings.empty() && std::ranges::count(readings, readings.front()) == std::ssize(readings);
    return is_certain ? std::optional(readings.front()) : std::nullopt;
}

TimeZone::TimeZone(std::string name) : name_(std::move(name)) {
    if (Pieces pieces = date_pieces_of(name_); !contains(name_, "/")) {
        offset_ = take_offset(pieces, 0);
    }
    if (!offset_) {
        load_zone(name_);
    }
}

Instant TimeZone::instant_of(const ClockTime& time) const {
    const seconds reading = time.reading.time_since_epoch();
    if (const std::optional<minutes> offset = time.offset ? time.offset : offset_) {
        return Instant(reading - *offset);
    }
    const absl::Time instant = load_zone(name_).At(absl::CivilSecond(1970) + reading.count()).pre;
    return Instant(seconds(absl::ToUnixSeconds(instant)));
}

Instant TimeZone::after(Instant start, const Period& period) const {
    if (!period.follows_clocks || offset_ || period.length == seconds()) {
        return start + period.length;
    }
    const int offset = load_zone(name_).At(absl::FromUnixSeconds(start.time_since_epoch().count())).offset;
    return instant_of({.reading = local_seconds(start.time_since_epoch() + seconds(offset) + period.length)});
}

std::string format_instant(Instant instant) {
    const absl::Time time = absl::FromUnixSeconds(instant.time_since_epoch().count());
    return absl::FormatTime("%E4Y-%m-%dT%H:%M:%SZ", time, absl::UTCTimeZone());
}

std::string format_span(seconds span) {
    constexpr std::array<std::pair<seconds, std::string_view>, 4> units = {
        {{days(1), "day"}, {hours(1), "hour"}, {minutes(1), "minute"}, {seconds(1), "second"}}};
    std::vector<std::string> parts;
    for (const auto& [length, noun] : units) {
        if (span >= length && parts.size() < 2) {
            parts.push_back(counted(static_cast<std::size_t>(span / length), noun));
            span %= length;
        }
    }
    return parts.empty() ? "no time" : join(parts, " ");
}

}  // namespace judge
