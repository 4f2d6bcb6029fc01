// Seeds: tests/base/units_test.cpp tests/base/dates_test.cpp
// Words: judge/base/units.cpp judge/base/dates.cpp
#include <cmath>

#include "judge/base/dates.hpp"
#include "judge/base/units.hpp"
#include "judge/course/assignment.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace judge::fuzz {
namespace {

void try_amounts(std::string_view text) {
    may_refuse<ValueError>([&] {
        const double number = parse_number(text);
        require(std::isfinite(number) && !std::signbit(number), "a number is finite, and has no minus");
    });
    may_refuse<ValueError>([&] {
        const std::size_t count = parse_count(text, 1000);
        require(count >= 1 && count <= 1000, "a count is in its range");
    });
    may_refuse<ValueError>([&] { require(parse_duration(text) >= Duration(), "no time is negative"); });
    may_refuse<ValueError>(
        [&] { require(parse_bytes(text, megabytes(1)).count <= INT64_MAX, "two sizes can be added"); });
    may_refuse<ValueError>([&] {
        require(parse_period(std::string(text)).length <= std::chrono::days(3650),
                "a period is in its range");
    });
}

void try_dates(std::string_view text) {
    if (const std::optional<ClockTime> time = parse_clock_time(text)) {
        using namespace std::chrono;
        const Instant instant = TimeZone("UTC").instant_of(*time);
        const year its_year = year_month_day(floor<days>(instant)).year();
        if (its_year >= year(0) && its_year <= year(2499)) {
            const std::optional<ClockTime> again = parse_clock_time(format_instant(instant));
            require(again && again->rank() == time->rank(), "a time that we write reads back the same");
        }
    }
    may_refuse<ValueError>([&] {
        std::optional<TimeZone> zone;
        parse_deadline(std::string(text), zone);
        require(zone.has_value(), "a deadline has a zone");
    });
}

}  // namespace

void try_input(std::string_view input) {
    try_amounts(input);
    try_dates(input);
}

}  // namespace judge::fuzz
