#pragma once

#include "judge/languages/tokens.hpp"
#include "judge/model/problem.hpp"

namespace judge {

/// The starter code, and the other files that the problem gives to every student.
std::vector<ProgramFile> template_of(const Problem& problem);

/// The same for programs that differ only in file names, comments, spacing and unchanged files of the
/// template. Empty if the student wrote nothing.
std::string digest_of_own_code(const Program& program, const Problem& problem, Syntax syntax);

}  // namespace judge
