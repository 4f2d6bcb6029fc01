// The part of a toolchain's version that decides which programs it takes: 17 for Java, 3.11 for Python.
#pragma once

#include "judge/languages/toolchain.hpp"

namespace judge {

/// From a text such as "javac 17.0.15". Empty if it has no version.
std::string release_in(std::string_view version);

/// "Java 17", "g++ 12"
std::string describe_release(const Language& language, const std::string& release);

}  // namespace judge
