// A compact binary form for values that only this same version of the program reads back. Equal values give
// equal bytes, and any bytes give a valid value or an error. Grading folders keep a hash of serialised
// strings, lists and truth values, so the form of those must never change.
//
// Any plain struct takes part, with all of its members. An enum names its last value:
//
//     enum class Colour { red, blue, last = blue };
//
// A class with private members lists them:
//
//     static auto members(auto& self) { return std::tie(self.name_, self.size_); }
#pragma once

#include <bit>
#include <boost/pfr/core.hpp>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "judge/base/errors.hpp"
#include "judge/base/paths.hpp"
#include "judge/base/units.hpp"

namespace judge {

namespace serial {

static_assert(std::endian::native == std::endian::little && sizeof(std::size_t) == 8);

template <typename Value>
concept Optional = requires(Value value) { value.has_value(); };

template <typename Value>
concept Tuple = requires { std::tuple_size<Value>::value; };

template <typename Value>
concept Quantity = std::is_arithmetic_v<Value> || std::is_enum_v<Value> || std::is_same_v<Value, Bytes> ||
                   requires { typename Value::period; };

template <typename Value>
concept Text = std::is_same_v<Value, std::string> || std::is_same_v<Value, fs::path>;

/// What a shared pointer owns stays with its process.
template <typename Value>
concept Shared = requires(Value value) { value.use_count(); };

template <typename Value>
concept Record = std::is_aggregate_v<Value> && !Quantity<Value> && !Tuple<Value>;

template <typename Value>
concept Class = requires(Value value) { Value::members(value); };

template <typename Value>
void write(std::string& out, const Value& value) {
    if constexpr (Record<Value>) {
        write(out, boost::pfr::structure_tie(value));
    } else if constexpr (Class<Value>) {
        write(out, Value::members(value));
    } else if constexpr (Tuple<Value>) {
        std::apply([&](const auto&... field) { (write(out, field), ...); }, value);
    } else if constexpr (Quantity<Value>) {
        out.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (Text<Value>) {
        const std::string& text = value;
        write(out, text.size());
        out += text;
    } else if constexpr (Optional<Value>) {
        write(out, value.has_value());
        if (value) {
            write(out, *value);
        }
    } else if constexpr (!Shared<Value>) {
        write(out, value.size());
        for (const auto& element : value) {
            write(out, element);
        }
    }
}

class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_(bytes) {}

    template <typename Value>
    void read(Value& value) {
        if constexpr (Record<Value>) {
            auto fields = boost::pfr::structure_tie(value);
            read(fields);
        } else if constexpr (Class<Value>) {
            auto members = Value::members(value);
            read(members);
        } else if constexpr (Tuple<Value>) {
            std::apply([this](auto&... field) { (this->read(field), ...); }, value);
        } else if constexpr (Quantity<Value>) {
            read_quantity(value);
        } else if constexpr (Text<Value>) {
            value = take(next<std::size_t>());
        } else if constexpr (Optional<Value>) {
            value = next<bool>() ? Value(next<typename Value::value_type>()) : Value();
        } else if constexpr (!Shared<Value>) {
            read_elements(value);
        }
    }

    template <typename Value>
    Value next() {
        Value value{};
        read(value);
        return value;
    }

private:
    static constexpr int deepest = 200;

    template <typename Value>
    void read_quantity(Value& value) {
        const std::string_view bytes = take(sizeof value);
        if constexpr (std::is_same_v<Value, bool>) {
            require(static_cast<unsigned char>(bytes.front()) <= 1);
        }
        bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
        if constexpr (std::is_enum_v<Value>) {
            require(value <= Value::last);
        }
    }

    template <typename Container>
    void read_elements(Container& container) {
        require(++depth_ <= deepest);
        container.clear();
        for (auto left = next<std::size_t>(); left > 0; --left) {
            if constexpr (requires { typename Container::mapped_type; }) {
                container.insert(
                    next<std::pair<typename Container::key_type, typename Container::mapped_type>>());
            } else {
                container.insert(container.end(), next<typename Container::value_type>());
            }
        }
        --depth_;
    }

    std::string_view take(std::size_t count) {
        require(count <= rest_.size());
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    static void require(bool holds) {
        if (!holds) {
            throw HostError("a message between the judge's own processes is damaged");
        }
    }

    std::string_view rest_;
    int depth_ = 0;
};

}  // namespace serial

template <typename Value>
std::string serialise(const Value& value) {
    std::string bytes;
    serial::write(bytes, value);
    return bytes;
}

/// Throws HostError if the bytes do not start with such a value.
template <typename Value>
Value deserialise(std::string_view bytes) {
    return serial::Reader(bytes).next<Value>();
}

/// Calls `visit` on every path that lies anywhere in `value`.
template <typename Value, typename Visit>
void for_each_path(Value& value, const Visit& visit) {
    if constexpr (std::is_same_v<Value, fs::path>) {
        visit(value);
    } else if constexpr (serial::Record<Value>) {
        std::apply([&](auto&... field) { (for_each_path(field, visit), ...); },
                   boost::pfr::structure_tie(value));
    } else if constexpr (requires { value.second; }) {
        for_each_path(value.second, visit);
    } else if constexpr (serial::Optional<Value>) {
        if (value) {
            for_each_path(*value, visit);
        }
    } else if constexpr (!serial::Text<Value> && requires { value.begin(); }) {
        for (auto& element : value) {
            for_each_path(element, visit);
        }
    }
}

}  // namespace judge
