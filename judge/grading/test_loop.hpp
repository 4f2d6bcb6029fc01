#pragma once

#include "judge/grading/judging_options.hpp"
#include "judge/grading/test_runner.hpp"

namespace judge {

/// Works through the problem's tests on several threads. Returns a result for each.
std::vector<TestResult> run_tests(const Problem& problem, TestRunner& runner, const JudgingOptions& options);

}  // namespace judge
