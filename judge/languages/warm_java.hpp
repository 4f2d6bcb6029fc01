// Which Java programs cannot tell a JVM that has run their other tests from a fresh one.
//
// A new class loader renews the program's own static state. All else that outlasts a test is in the standard
// library, so a program may use only those parts of it that are listed as keeping no state.
#pragma once

#include "judge/languages/class_file.hpp"
#include "judge/model/program.hpp"

namespace judge {

/// The first thing by which it could tell; empty if there is none. `classes` are all that it compiled to.
std::string reason_for_fresh_jvm(const Program& program, const std::vector<ClassFile>& classes);

}  // namespace judge
