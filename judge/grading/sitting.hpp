#pragma once

#include "judge/grading/examiner.hpp"
#include "judge/grading/judging.hpp"

namespace judge {

/// Works through the problem's tests on several threads. Returns a result for each.
std::vector<TestResult> sit_tests(const Problem& problem, Examiner& examiner, const JudgingOptions& options);

}  // namespace judge
