// A student's own files can also break a right program: it may prefer a leftover input.txt to standard input,
// or fail to make a folder that is already there. So a program that fails is also tried without them.
#pragma once

#include "judge/grading/prepared_problem.hpp"

namespace judge {

/// Judges a program on all of a problem's tests, just as it is.
using JudgeAsItIs = std::function<Judgement(const PreparedProblem&, const Program&, const JudgingOptions&)>;

/// `judgement`, or the one without the program's data files if that has a higher score. All tests are judged
/// the same way, so that a program cannot have two tries at each.
Judgement better_without_data(Judgement judgement, const PreparedProblem& prepared, const Program& program,
                              const JudgingOptions& options, const JudgeAsItIs& judge);

}  // namespace judge
