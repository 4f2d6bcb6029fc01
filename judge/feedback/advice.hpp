// What to change, in words that quote nothing of a test.
#pragma once

#include <string>
#include <string_view>

#include "judge/model/diagnosis.hpp"

namespace judge {

std::string_view advice_on(Diagnosis diagnosis);

/// For a compiler's or a runtime's words that beginners often meet and cannot read. Empty for any others.
std::string advice_on_error(std::string_view error);

}  // namespace judge
