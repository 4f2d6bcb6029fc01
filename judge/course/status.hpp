#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace judge {

enum class Status : std::uint8_t { graded, missing, needs_review, error };

/// Scripts rely on these words.
constexpr std::array<std::string_view, 4> status_names = {"graded", "missing", "needs-review", "error"};

constexpr std::string_view name_of(Status status) {
    return status_names[static_cast<std::size_t>(status)];
}

}  // namespace judge
