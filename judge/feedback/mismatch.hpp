#pragma once

#include <string>

#include "judge/model/judgement.hpp"

namespace judge {

/// How the result of a case, a call or a unit test differs from the expected one.
std::string explain_mismatch(const TestResult& test, const Evidence& evidence, const Mismatch& mismatch);

}  // namespace judge
