// What a case expects if it names no result.
#pragma once

#include "judge/grading/problem_programs.hpp"

namespace judge {

/// For a program: its output, its exit status, and the files that it writes. For a call: the value or the
/// exception too, but the output only if the call prints or returns nothing. Throws ProblemError if the
/// reference crashes, or cannot make the call.
std::vector<ExpectedResult> results_of_reference(const ProblemPrograms& programs, const Test& test,
                                                 const TestData& data);

}  // namespace judge
