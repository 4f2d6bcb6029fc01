// A compact binary form for values that only this same program reads back.
//
// A struct takes part by listing its members:  static auto fields(auto& self) { return std::tie(self.a,
// self.b); }
#pragma once

#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include "judge/base/errors.hpp"
#include "judge/base/paths.hpp"

namespace judge {
namespace serial {

template <typename Value>
concept Record = requires(Value value) { Value::fields(value); };

template <typename Value>
concept Optional = requires(Value value) { value.has_value(); };

template <typename Value>
void write(std::string& out, const Value& value) {
    if constexpr (Record<Value>) {
        std::apply([&](const auto&... field) { (write(out, field), ...); }, Value::fields(value));
    } else if constexpr (std::is_same_v<Value, fs::path>) {
        write(out, value.native());
    } else if constexpr (std::is_trivially_copyable_v<Value>) {
        out.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (Optional<Value>) {
        write(out, value.has_value());
        if (value) {
            write(out, *value);
        }
    } else if constexpr (std::is_same_v<Value, std::string>) {
        write(out, value.size());
        out += value;
    } else {
        write(out, value.size());
        for (const auto& element : value) {
            write(out, element);
        }
    }
}

inline std::string_view take(std::string_view& in, std::size_t count) {
    if (count > in.size()) {
        throw HostError("a message between the judge's own processes is cut short");
    }
    const std::string_view taken = in.substr(0, count);
    in.remove_prefix(count);
    return taken;
}

template <typename Value>
void read(std::string_view& in, Value& value) {
    if constexpr (Record<Value>) {
        std::apply([&](auto&... field) { (read(in, field), ...); }, Value::fields(value));
    } else if constexpr (std::is_trivially_copyable_v<Value>) {
        take(in, sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
    } else if constexpr (Optional<Value>) {
        if (take(in, sizeof(bool)).front() != 0) {
            read(in, value.emplace());
        }
    } else {
        std::size_t size = 0;
        read(in, size);
        if constexpr (std::is_constructible_v<Value, std::string_view>) {
            value = take(in, size);
        } else {
            for (; size > 0; --size) {
                typename Value::value_type element{};
                read(in, element);
                value.insert(value.end(), std::move(element));
            }
        }
    }
}

}  // namespace serial

template <typename Value>
std::string serialise(const Value& value) {
    std::string bytes;
    serial::write(bytes, value);
    return bytes;
}

/// Throws HostError if the bytes end too soon.
template <typename Value>
Value deserialise(std::string_view bytes) {
    Value value{};
    serial::read(bytes, value);
    return value;
}

}  // namespace judge
