#pragma once

#include <string_view>

namespace judge {

constexpr std::string_view version = JUDGE_VERSION;

}  // namespace judge
