#include "judge/checkers/values.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <span>

#include "judge/checkers/decimals.hpp"

namespace judge {
namespace {

bool is_sequence(const Value& value) {
    return value.kind == Value::Kind::list || value.kind == Value::Kind::set;
}

/// A long double holds every 64-bit integer, and every double.
long double amount_of(const std::string& number) {
    return is_integer(number) ? std::strtold(number.c_str(), nullptr) : std::strtod(number.c_str(), nullptr);
}

std::string_view significant_digits(std::string_view integer) {
    return integer.substr(std::min(integer.find_first_not_of("+-0"), integer.size()));
}

bool are_equal_numbers(const std::string& expected, const std::string& actual, const Comparison& comparison) {
    const long double wanted = amount_of(expected);
    const long double found = amount_of(actual);
    const bool is_exact =
        comparison.tolerance == 0 || (is_integer(expected) && comparison.exact_integers == true);
    if (is_integer(expected) && is_integer(actual) && (is_exact || std::isinf(wanted))) {
        return wanted == found && significant_digits(expected) == significant_digits(actual);
    }
    if (is_exact || !std::isfinite(wanted)) {
        return wanted == found || (std::isnan(wanted) && std::isnan(found));
    }
    return std::abs(wanted - found) <= comparison.tolerance * std::max(1.0L, std::abs(wanted));
}

/// Any order will do in which equal values come out alike.
bool sorts_before(const Value& left, const Value& right) {
    if (left.kind == Value::Kind::number && right.kind == Value::Kind::number) {
        return std::is_lt(std::weak_order(static_cast<double>(amount_of(left.text)),
                                          static_cast<double>(amount_of(right.text))));
    }
    if (left.kind != right.kind && !(is_sequence(left) && is_sequence(right))) {
        return left.kind < right.kind;
    }
    return left.text != right.text
               ? left.text < right.text
               : std::ranges::lexicographical_compare(left.items, right.items, sorts_before);
}

/// The items, or for a map its entries, in the order in which they are to be compared.
std::vector<std::span<const Value>> entries_of(const Value& value, bool is_unordered) {
    const std::size_t length = value.kind == Value::Kind::map ? 2 : 1;
    std::vector<std::span<const Value>> entries;
    for (std::size_t at = 0; at + length <= value.items.size(); at += length) {
        entries.push_back(std::span(value.items).subspan(at, length));
    }
    if (is_unordered) {
        std::ranges::stable_sort(entries, sorts_before,
                                 [](std::span<const Value> entry) -> const Value& { return entry.front(); });
    }
    return entries;
}

}  // namespace

Value in_fixed_order(Value value) {
    for (Value& item : value.items) {
        item = in_fixed_order(std::move(item));
    }
    if (value.kind == Value::Kind::set || value.kind == Value::Kind::map) {
        std::vector<Value> items;
        for (const std::span<const Value> entry : entries_of(value, true)) {
            items.insert(items.end(), entry.begin(), entry.end());
        }
        value.items = std::move(items);
    }
    return value;
}

bool ValueDifference::is_in_type() const {
    return expected->kind != actual->kind && !(is_sequence(*expected) && is_sequence(*actual));
}

std::optional<ValueDifference> compare_values(const Value& expected, const Value& actual,
                                              const Comparison& comparison) {
    const ValueDifference here{.expected = &expected, .actual = &actual};
    if (here.is_in_type() || expected.kind == Value::Kind::object ||
        expected.items.size() != actual.items.size() ||
        (expected.kind == Value::Kind::number ? !are_equal_numbers(expected.text, actual.text, comparison)
                                              : expected.text != actual.text)) {
        return here;
    }
    const bool is_unordered = expected.kind != Value::Kind::list || actual.kind != Value::Kind::list;
    const auto wanted = entries_of(expected, is_unordered);
    const auto found = entries_of(actual, is_unordered);
    for (std::size_t entry = 0; entry < wanted.size(); ++entry) {
        for (std::size_t part = 0; part < wanted[entry].size(); ++part) {
            if (auto difference = compare_values(wanted[entry][part], found[entry][part], comparison)) {
                return difference;
            }
        }
    }
    return std::nullopt;
}

}  // namespace judge
