#include "judge/base/units.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

struct Quantity {
    double number = 0;
    std::string unit;
};

/// "1,500" is one and a half to some and fifteen hundred to others.
void refuse_ambiguous_comma(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos || comma == 0 || comma > 3 || text.front() == '0') {
        return;
    }
    const std::string_view rest = text.substr(comma + 1);
    if (std::ranges::find_if_not(rest, is_digit) - rest.begin() == 3) {
        throw ValueError(fmt::format(
            "the comma in '{}' could be a decimal comma or a thousands separator; write '{}' or '{}'", text,
            replace_all(std::string(text), ",", "."), replace_all(std::string(text), ",", "")));
    }
}

Quantity parse_quantity(std::string_view text, std::string_view example) {
    refuse_ambiguous_comma(trim(text));
    std::string plain = replace_all(lowercase(text), ",", ".");
    for (const char* unbreakable_space : {"\u00a0", "\u202f"}) {
        plain = replace_all(plain, unbreakable_space, " ");
    }
    std::string_view rest = trim(plain);
    rest.remove_prefix(rest.starts_with('+') ? 1 : 0);

    Quantity quantity;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), quantity.number);
    if (error != std::errc() || !std::isfinite(quantity.number)) {
        throw ValueError(fmt::format("'{}' is not a number; write it like {}", text, example));
    }
    if (std::signbit(quantity.number)) {
        throw ValueError(fmt::format("'{}' is negative; write it like {}", text, example));
    }
    quantity.unit = trim(rest.substr(static_cast<std::size_t>(end - rest.data())));
    return quantity;
}

/// Saturates, so that a range check sees an absurd amount for what it is.
std::int64_t to_whole(double number) {
    return std::llround(std::min(number, 1e18));
}

}  // namespace

double parse_number(std::string_view text) {
    const Quantity quantity = parse_quantity(text, "10 or 0.5");
    if (!quantity.unit.empty()) {
        throw ValueError(fmt::format("'{}' is not a plain number; write it like 10 or 0.5", text));
    }
    return quantity.number;
}

std::size_t parse_count(std::string_view text, std::size_t most) {
    const double count = parse_number(text);
    if (count < 1 || count > static_cast<double>(most) || count != std::floor(count)) {
        throw ValueError(fmt::format("'{}' is not a whole number from 1 to {}", text, most));
    }
    return static_cast<std::size_t>(count);
}

Duration parse_duration(std::string_view text) {
    static const std::map<std::string, double> microseconds_in = {
        {"", 1e6},         {"ms", 1e3},        {"s", 1e6},         {"sec", 1e6},     {"secs", 1e6},
        {"second", 1e6},   {"seconds", 1e6},   {"min", 60e6},      {"minute", 60e6}, {"minutes", 60e6},
        {"h", 3600e6},     {"hour", 3600e6},   {"hours", 3600e6},  {"d", 86400e6},   {"day", 86400e6},
        {"days", 86400e6}, {"week", 604800e6}, {"weeks", 604800e6}};
    const Quantity quantity = parse_quantity(text, "2s or 500ms");
    const auto unit = microseconds_in.find(quantity.unit);
    if (unit == microseconds_in.end()) {
        throw ValueError(fmt::format("'{}' is not a time; use ms, s, min, h or days, as in 1.5s", text));
    }
    return Duration(to_whole(quantity.number * unit->second));
}

Bytes parse_bytes(std::string_view text, std::optional<Bytes> bare_unit) {
    static const std::map<std::string, Bytes> units = {
        {"b", {1}},          {"byte", {1}},        {"bytes", {1}},
        {"k", kilobytes(1)}, {"kb", kilobytes(1)}, {"kib", kilobytes(1)},
        {"m", megabytes(1)}, {"mb", megabytes(1)}, {"mib", megabytes(1)},
        {"g", gigabytes(1)}, {"gb", gigabytes(1)}, {"gib", gigabytes(1)}};
    const Quantity quantity = parse_quantity(text, "256MB");
    const auto named = units.find(quantity.unit);
    std::optional<Bytes> unit = quantity.unit.empty() ? bare_unit : std::nullopt;
    if (named != units.end()) {
        unit = named->second;
    }
    if (!unit) {
        throw ValueError(fmt::format("'{}' needs a unit of size: B, KB, MB or GB, as in 8MB", text));
    }
    return {static_cast<std::uint64_t>(to_whole(quantity.number * static_cast<double>(unit->count)))};
}

std::string format_number(double number, int decimals) {
    std::string text = fmt::format("{:.{}f}", number, decimals);
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        text.erase(text.find_last_not_of('.') + 1);
    }
    return text;
}

std::string format_duration(Duration duration) {
    return format_number(to_seconds(duration), 3) + " s";
}

std::string format_bytes(Bytes bytes) {
    if (bytes >= gigabytes(1) && bytes.count % gigabytes(1).count == 0) {
        return fmt::format("{} GB", bytes.count / gigabytes(1).count);
    }
    if (bytes >= megabytes(1)) {
        return format_number(static_cast<double>(bytes.count) / megabytes(1).count, 1) + " MB";
    }
    if (bytes >= kilobytes(1) && bytes.count % kilobytes(1).count == 0) {
        return fmt::format("{} KB", bytes.count / kilobytes(1).count);
    }
    return counted(bytes.count, "byte");
}

}  // namespace judge
