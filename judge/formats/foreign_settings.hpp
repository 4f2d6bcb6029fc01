// Other judges keep limits, checkers and points in a file near the tests. We do not read it, but we say so.
#pragma once

#include "judge/model/problem.hpp"

namespace judge {

/// A warning for each such file that goes with `tests`, which is a folder or a zip. `spec` is our own file,
/// if any.
std::vector<Diagnostic> unread_settings(const fs::path& tests, const fs::path& spec = {});

/// The folders in which the judge whose settings are in `folder` keeps its tests, or else `folder` itself.
std::vector<fs::path> foreign_test_folders(const fs::path& folder);

}  // namespace judge
