#pragma once

#include "judge/grading/problem_programs.hpp"

namespace judge {

/// A crash in C or C++ names no line, but a second run with sanitizers may.
bool can_locate_crash(const Executable& submission, const TestResult& result);

/// Runs the program again with sanitizers, and adds what they find
/// to `result.crash`. It changes nothing else, and whatever goes wrong is passed over.
void locate_crash(const ProblemPrograms& programs, const Builds& builds, const RunLimits& limits,
                  const TestData& data, TestResult& result);

}  // namespace judge
