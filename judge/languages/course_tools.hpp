#pragma once

#include "judge/languages/toolchain.hpp"
#include "judge/model/limits.hpp"

namespace judge {

/// The language's toolchain, with the compiler, libraries, Makefile, environment, class path and seed that a
/// problem asks for. No program that the problem names is run for this. Throws MissingToolchain.
Toolchain find_toolchain(Language language, const CourseTools& tools);

/// The error for a library of the problem's that does not work here.
MissingToolchain missing_library(const std::string& library, const Language& language,
                                 const CourseTools& tools);

}  // namespace judge
