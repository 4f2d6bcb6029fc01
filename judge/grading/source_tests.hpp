// The tests that read a submission's source, and do not run it.
#pragma once

#include "judge/grading/builds.hpp"
#include "judge/grading/test_data.hpp"

namespace judge {

/// Runs a linter in the sandbox, or looks for what is banned. Throws HostError if the linter does not work.
TestResult check_source(Builder& builder, const Problem& problem, const Builds& builds, const TestData& data);

/// The compile error of a program that uses what the whole problem bans; empty if it does not.
std::string error_for_banned(const Problem& problem, const Program& program, const Language& language);

}  // namespace judge
