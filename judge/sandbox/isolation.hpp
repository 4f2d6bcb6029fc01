#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace judge::sandbox {

/// docs/threat-model.md says what each level promises.
enum class Isolation : std::uint8_t { namespaces, landlock, limits, last = limits };

inline constexpr std::array<Isolation, 3> strongest_first = {Isolation::namespaces, Isolation::landlock,
                                                             Isolation::limits};

constexpr std::string_view name_of(Isolation level) {
    switch (level) {
        case Isolation::namespaces: return "namespaces";
        case Isolation::landlock: return "landlock";
        case Isolation::limits: return "limits";
    }
    return {};
}

}  // namespace judge::sandbox
