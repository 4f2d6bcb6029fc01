#pragma once

#include "judge/model/problem.hpp"

namespace judge {

/// A problem that is nothing but its tests, with the default limits. Throws InputError.
Problem load_bare_folder(const fs::path& folder);

}  // namespace judge
