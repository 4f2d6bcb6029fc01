#pragma once

#include <string>

#include "judge/grading/prepared_problem.hpp"

namespace judge {

/// Judges `program` on one input against the reference, or only runs it if there is none. Throws InputError,
/// naming `source`, if the problem's programs refuse the input. Any failure of ours comes back as JE.
Judgement judge_on_input(const PreparedProblem& problem, const Program& program, const fs::path& source,
                         const std::string& bytes, const JudgingOptions& options);

}  // namespace judge
