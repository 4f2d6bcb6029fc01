#pragma once

#include <string>

#include "judge/model/judgement.hpp"

namespace judge {

/// For a signal or an exit status: what went wrong, where, and what to look for.
std::string explain_crash(const TestResult& test);

/// " at line 3 of a.py", or empty.
std::string place_of(const Crash& crash);

}  // namespace judge
