// Amounts of time and space, read and written as people type them.
#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace judge {

using Duration = std::chrono::microseconds;

struct Bytes {
    std::uint64_t count = 0;

    friend constexpr auto operator<=>(Bytes, Bytes) = default;
    friend constexpr Bytes operator+(Bytes left, Bytes right) { return {left.count + right.count}; }
};

// In 1024s, as judges count them.
constexpr Bytes kilobytes(std::uint64_t count) {
    return {count << 10U};
}
constexpr Bytes megabytes(std::uint64_t count) {
    return {count << 20U};
}
constexpr Bytes gigabytes(std::uint64_t count) {
    return {count << 30U};
}

constexpr double to_seconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

// The parsers take a decimal point or comma, units in any letter case, and blanks before the unit.
// They throw ValueError for anything else, and for negative amounts.

double parse_number(std::string_view text);

/// A whole number from 1 to `most`.
std::size_t parse_count(std::string_view text, std::size_t most);

/// A bare number is seconds.
Duration parse_duration(std::string_view text);

/// A bare number counts `bare_unit`s, or is refused if there is none.
Bytes parse_bytes(std::string_view text, std::optional<Bytes> bare_unit = std::nullopt);

/// At most `decimals` decimals, and no trailing zeros.
std::string format_number(double number, int decimals = 2);
std::string format_duration(Duration duration);
std::string format_bytes(Bytes bytes);

}  // namespace judge
