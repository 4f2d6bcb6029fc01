#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace judge {

/// Where a download or a sheet comes from. `plain` is any folder, or any roster.
enum class Platform : std::uint8_t {
    moodle,
    canvas,
    blackboard,
    brightspace,
    dodona,
    gradescope,
    plain,
    last = plain
};

constexpr std::array<std::string_view, 7> platform_names = {
    "moodle", "canvas", "blackboard", "brightspace", "dodona", "gradescope", "plain"};

constexpr std::string_view name_of(Platform platform) {
    return platform_names[static_cast<std::size_t>(platform)];
}

}  // namespace judge
