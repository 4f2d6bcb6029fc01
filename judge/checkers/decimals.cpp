#include "judge/checkers/decimals.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace judge {

std::optional<double> to_number(std::string_view token) {
    const std::string_view digits = token.substr(token.starts_with('+') || token.starts_with('-') ? 1 : 0);
    if (digits.empty() || token.size() > longest_number ||
        (!is_digit(digits.front()) && digits.front() != '.')) {
        return std::nullopt;
    }
    double number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (end != digits.data() + digits.size()) {
        return std::nullopt;
    }
    if (error != std::errc()) {
        // Too small is zero, and too large is a word; from_chars does not say which it was.
        number = std::strtod(std::string(digits).c_str(), nullptr);
    }
    return std::isfinite(number) ? std::optional(token.starts_with('-') ? -number : number) : std::nullopt;
}

bool is_integer(std::string_view token) {
    token.remove_prefix(token.starts_with('+') || token.starts_with('-') ? 1 : 0);
    return !token.empty() && std::ranges::all_of(token, is_digit);
}

}  // namespace judge
