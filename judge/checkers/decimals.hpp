// Reading the numbers in an output.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "judge/base/words.hpp"

namespace judge {

// Longer tokens are compared as text. A double needs some 1,100 digits at the very most.
constexpr std::size_t longest_number = 4096;

/// Nothing for a word, such as "inf", or for a number that is too large.
std::optional<double> to_number(std::string_view token);

/// Digits, with or without a sign.
bool is_integer(std::string_view token);

/// Takes a number such as -12.345, and the whitespace before it, off the front of `bytes`. With at most 15
/// digits both they and the power of ten are exact, so the quotient is the nearest double, as from_chars
/// would give.
inline std::optional<double> take_short_decimal(std::string_view& bytes) {
    static constexpr std::array<double, 16> powers = {1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                      1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    const char* at = bytes.data();
    const char* const end = at + bytes.size();
    while (at != end && is_whitespace(*at)) {
        ++at;
    }
    const bool is_negative = at != end && *at == '-';
    at += is_negative ? 1 : 0;
    std::uint64_t digits = 0;
    const auto take_digits = [&] {
        const char* const first = at;
        for (; at != end && is_digit(*at); ++at) {
            digits = (10 * digits) + static_cast<std::uint64_t>(*at - '0');
        }
        return static_cast<std::size_t>(at - first);
    };
    const std::size_t whole = take_digits();
    at += at != end && *at == '.' ? 1 : 0;
    const std::size_t decimals = take_digits();
    if (whole == 0 || whole + decimals >= powers.size() || at == end || !is_whitespace(*at)) {
        return std::nullopt;
    }
    bytes = {at, end};
    const double size = static_cast<double>(static_cast<std::int64_t>(digits)) / powers[decimals];
    return is_negative ? -size : size;
}

}  // namespace judge
