// Whether we may be the reason that a program lost points. A plainly wrong program must raise no doubt, or
// the teacher would have to review every failure.
#pragma once

#include "judge/grading/builder.hpp"
#include "judge/model/judgement.hpp"

namespace judge {

/// For a program that did not compile.
Doubts doubts_about_compiling(const Program& program, const Language& language, const std::string& errors);

/// For such a program: compiles it under its language's other standards, until one takes it.
Doubts doubts_about_standard(Builder& builder, const Program& program, const LanguageRules& rules,
                             const std::vector<fs::path>& secrets, const std::string& errors);

/// For a run that lost points. `needs_processes` runs it again, and is asked only if that has to decide.
Doubts doubts_about_run(const Program& program, const Language& language, const sandbox::Report& run,
                        sandbox::Isolation level, const std::function<bool()>& needs_processes);

/// Completes the judgement's doubts from its tests' and the program's. If every test passed, none remain.
void settle_doubts(const Program& program, Judgement& judgement);

}  // namespace judge
