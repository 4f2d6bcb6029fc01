// The running program itself, also where it was started through a loader that came with it.
#pragma once

#include <string>
#include <vector>

#include "judge/base/paths.hpp"

namespace judge {

fs::path own_program();

/// The words that start it again, even if its file has since been replaced.
std::vector<std::string> own_command();

/// Bytes that differ between any two builds of it.
std::string own_build_id();

struct Libraries {
    fs::path loader;  ///< Empty for a static program.
    std::vector<fs::path> shared;
};

Libraries own_libraries();

}  // namespace judge
