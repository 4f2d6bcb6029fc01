#pragma once

#include <optional>

#include "judge/model/comparison.hpp"
#include "judge/model/value.hpp"

namespace judge {

/// The first parts of two values that differ. They point into those values.
struct ValueDifference {
    const Value* expected = nullptr;
    const Value* actual = nullptr;

    [[nodiscard]] bool is_in_type() const;
};

/// With every set and map in it sorted, so that equal values are also written alike.
Value in_fixed_order(Value value);

/// Of two values in fixed order, by structure. Numbers are compared by value, with the tolerance of a `float`
/// checker. A set equals a list with the same items in any order.
std::optional<ValueDifference> compare_values(const Value& expected, const Value& actual,
                                              const Comparison& comparison);

}  // namespace judge
