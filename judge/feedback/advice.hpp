// Advice on what to change. It never quotes a test.
#pragma once

#include <string>
#include <string_view>

#include "judge/model/diagnosis.hpp"
#include "judge/model/doubt.hpp"

namespace judge {

std::string_view advice_on(Diagnosis diagnosis);

/// For the teacher, in a few words.
std::string_view describe(Diagnosis diagnosis);

/// Advice for a compiler or runtime error that often confuses beginners. Empty for any other error.
std::string advice_on_error(std::string_view error);

/// For the student: that a failure may not be their fault, and what they can do.
std::string explain(const Doubt& doubt);

/// For the teacher.
std::string_view fix_for(Doubt::Kind kind);

}  // namespace judge
