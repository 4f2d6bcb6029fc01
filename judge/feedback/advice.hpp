// Advice on what to change. It never quotes a test.
#pragma once

#include <string>
#include <string_view>

#include "judge/model/diagnosis.hpp"

namespace judge {

std::string_view advice_on(Diagnosis diagnosis);

/// Advice for a compiler or runtime error that often confuses beginners. Empty for any other error.
std::string advice_on_error(std::string_view error);

}  // namespace judge
