#include "judge/base/dates.hpp"

#include <absl/time/time.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/own_program.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

using namespace std::chrono;

/// In English, Dutch, German, French, Spanish, Portuguese and Italian.
constexpr std::array<std::string_view, 12> month_names = {
    "jan january januari januar janv janvier enero ene janeiro gennaio",
    "feb february februari februar févr février febrero fevereiro febbraio",
    "mar march maart mrt märz mär mars marzo março",
    "apr april avr avril abril abr aprile",
    "may mei mai mayo maio maggio",
    "jun june juni juin junio junho giugno",
    "jul july juli juil juillet julio julho luglio",
    "aug august augustus août agosto ago",
    "sep sept september septembre septiembre setembro settembre",
    "oct october okt oktober octobre octubre outubro ottobre",
    "nov november novembre noviembre novembro",
    "dec december dez dezember déc décembre dic diciembre dezembro dicembre"};

/// A run of digits or of letters, and the mark just before it.
struct Piece {
    std::string text;
    char after = ' ';

    [[nodiscard]] bool is_number() const { return is_digit(text.front()); }
    [[nodiscard]] int number() const { return std::stoi(text.substr(0, 9)); }
};

std::vector<Piece> pieces_of(std::string_view text) {
    std::string plain = replace_all(replace_all(fold_case(std::string(text)), "\u00a0", " "), "\u202f", " ");
    for (const auto& [dotted, half] :
         {std::pair{"a.m.", "am"}, {"a. m.", "am"}, {"p.m.", "pm"}, {"p. m.", "pm"}}) {
        plain = replace_all(plain, dotted, half);
    }
    std::vector<Piece> pieces;
    char previous = ' ';
    const auto is_mark = [](char c) { return !is_digit(c) && !is_letter(c) && (c & 0x80) == 0; };
    for (const char c : plain) {
        if (!is_mark(c) && (is_mark(previous) || is_digit(previous) != is_digit(c))) {
            pieces.push_back({.text = {c}, .after = previous});
        } else if (!is_mark(c)) {
            pieces.back().text += c;
        }
        previous = c;
    }
    return pieces;
}

/// Takes a closing "+02:00", "-0700", "Z" or "UTC" off the pieces.
std::optional<minutes> take_offset(std::vector<Piece>& pieces, std::size_t numbers_before) {
    std::size_t numbers = 0;
    const auto sign = std::ranges::find_if(pieces, [&](const Piece& piece) {
        return piece.is_number() && numbers++ >= numbers_before && (piece.after == '+' || piece.after == '-');
    });
    if (sign == pieces.end()) {
        return !pieces.empty() && is_one_of(pieces.back().text, "z utc gmt") ? std::optional(minutes())
                                                                             : std::nullopt;
    }
    const int extra = sign + 1 != pieces.end() && sign[1].is_number() ? sign[1].number() : 0;
    const minutes size(sign->text.size() > 2 ? (sign->number() / 100 * 60) + (sign->number() % 100)
                                             : (sign->number() % 100 * 60) + extra % 60);
    const minutes offset = sign->after == '-' ? -size : size;
    pieces.erase(sign, pieces.end());
    return offset;
}

/// Takes the date's numbers off the front.
std::optional<year_month_day> take_date(std::vector<Piece>& numbers, std::optional<int> named_month) {
    const std::size_t count = named_month ? 2 : 3;
    if (numbers.size() <= count) {
        return std::nullopt;
    }
    const bool starts_with_year = numbers[0].text.size() == 4;
    const bool has_month_first = !starts_with_year && !named_month && numbers[1].number() > 12;
    const bool has_day_first = named_month || numbers[1].after == '.' || numbers[0].number() > 12 ||
                               numbers[0].number() == numbers[1].number();
    if (!starts_with_year && (numbers[count - 1].text.size() != 4 || !(has_day_first || has_month_first))) {
        return std::nullopt;
    }
    if (has_month_first) {
        std::swap(numbers[0], numbers[1]);
    }
    const int month_number = named_month.value_or(numbers[1].number());
    const int day_number = numbers[starts_with_year ? count - 1 : 0].number();
    const year_month_day date =
        year(numbers[starts_with_year ? 0 : count - 1].number()) / month_number / day_number;
    numbers.erase(numbers.begin(), numbers.begin() + static_cast<std::ptrdiff_t>(count));
    return date.ok() && std::max(month_number, day_number) <= 31 ? std::optional(date) : std::nullopt;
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
    std::vector<Piece> pieces = pieces_of(text);
    std::optional<int> named_month;
    std::string half_of_day;
    for (const Piece& piece : pieces) {
        const auto* names = std::ranges::find_if(
            month_names, [&](std::string_view known) { return is_one_of(piece.text, known); });
        // The last one, since "mar" is also a Tuesday.
        named_month =
            names == month_names.end() ? named_month : static_cast<int>(names - month_names.begin()) + 1;
        half_of_day = is_one_of(piece.text, "am pm") ? piece.text : half_of_day;
    }
    // Blackboard parts all six numbers with hyphens.
    const bool is_all_hyphens = pieces.size() == 6 && std::ranges::count(pieces, '-', &Piece::after) == 5;
    ClockTime time{.offset = is_all_hyphens ? std::nullopt : take_offset(pieces, named_month ? 3 : 4)};

    // A zone such as PDT or IST has no one meaning.
    if (!time.offset && !pieces.empty() && pieces.back().text.ends_with('t')) {
        return std::nullopt;
    }
    std::erase_if(pieces, [](const Piece& piece) { return !piece.is_number(); });
    const std::optional<year_month_day> date = take_date(pieces, named_month);
    // Brightspace drops the colon: "926 PM".
    const bool is_run_together = pieces.size() == 1 && pieces[0].text.size() > 2;
    if (!date || (pieces.size() < 2 && !is_run_together)) {
        return std::nullopt;
    }
    int hour = is_run_together ? pieces[0].number() / 100 : pieces[0].number();
    const int minute = is_run_together ? pieces[0].number() % 100 : pieces[1].number();
    time.has_seconds = pieces.size() > 2;
    const int second = time.has_seconds ? pieces[2].number() : 0;
    if (hour > (half_of_day.empty() ? 24 : 12) || minute > 59 || second > 60) {
        return std::nullopt;
    }
    if (!half_of_day.empty()) {
        hour = (hour % 12) + (half_of_day == "pm" ? 12 : 0);
    }
    time.reading = local_days(*date) + hours(hour) + minutes(minute) + seconds(second);
    return time;
}

TimeZone::TimeZone(std::string name) : name_(std::move(name)) {
    if (std::vector<Piece> pieces = pieces_of(name_); !contains(name_, "/")) {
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
