#pragma once

#include <string>

#include "judge/model/judgement.hpp"
#include "judge/model/program.hpp"

namespace judge {

/// What a runtime's or a sanitizer's report on stderr says went wrong, and the innermost line of `program`
/// that it names. Whatever it does not say stays empty.
Crash read_crash_report(const std::string& errors, const Program& program);

/// The same for one error of Valgrind's, whose first line says what it is.
Crash read_memory_report(const std::string& report, const Program& program);

}  // namespace judge
