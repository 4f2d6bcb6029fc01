#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace judge {

/// What a call returns, whatever its language.
struct Value {
    /// An `object` is anything else. It is equal to nothing.
    enum class Kind : std::uint8_t { none, boolean, number, text, list, set, map, object, last = object };

    Kind kind = Kind::none;
    std::string text;          ///< "true" or "false", a number's digits, a text's bytes, or an object's type.
    std::vector<Value> items;  ///< In a map, each key is followed by its value.
};

// The most that a returned value may have.
constexpr int deepest_value = 64;
constexpr std::size_t most_items_in_value = 1'000'000;

/// As it would be written in a spec. A very long one is cut short.
std::string to_text(const Value& value);

}  // namespace judge
