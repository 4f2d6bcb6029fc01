// How a program's files refer to each other, as far as their text shows.
#pragma once

#include "judge/model/program.hpp"

namespace judge {

/// For C and C++.
bool defines_main(const ProgramFile& file);
bool includes(const ProgramFile& file, const ProgramFile& other);

/// For Python, JavaScript, Rust and their like.
bool imports(const ProgramFile& file, const ProgramFile& other);

}  // namespace judge
