#pragma once

#include <string>

#include "judge/model/judgement.hpp"
#include "judge/report/terminal.hpp"

namespace judge {

/// A short summary, then the failure that decided the verdict.
std::string render_text(const Judgement& judgement, const Terminal& terminal);

/// The problem, the program and its limits.
std::string render_heading(const Judgement& judgement, const Terminal& terminal);

/// Such as "Wrong answer (WA)".
std::string render_verdict(Verdict verdict, const Terminal& terminal);

/// What went wrong on one test, with its input and both outputs.
std::string render_failure(const TestResult& test, const Judgement& judgement, const Terminal& terminal);

/// Empty unless the test failed, and the judgement knows its command.
std::string command_to_repeat(const TestResult& test, const Judgement& judgement);

/// The first error alone, and what to write instead if that is known.
std::string render_compile_error(const Judgement& judgement, const Terminal& terminal);

}  // namespace judge
