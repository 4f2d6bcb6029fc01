// Results in plain sentences. Whatever they quote from a program or a test is already printable.
#pragma once

#include <string>
#include <vector>

#include "judge/model/judgement.hpp"

namespace judge {

/// What happened on one test. Empty for an accepted one, unless a checker has remarks.
std::string explain(const TestResult& test, const RunLimits& limits);

/// What to write instead, for a compile error that is a well-known one; else empty.
std::string advice_on_compiling(const Judgement& judgement);

/// The submission's repairs, why tests were skipped, and whether the failing test itself looks at fault.
std::vector<std::string> notes_on(const Judgement& judgement);

}  // namespace judge
