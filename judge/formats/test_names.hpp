#pragma once

#include <string>
#include <vector>

#include "judge/model/problem.hpp"

namespace judge {

/// The indices of the tests that `name` means. In this order it can be a test, its file, a group, a folder,
/// or the tests of one `generate` item. Throws ValueError, naming the nearest, if it means none.
std::vector<std::size_t> tests_called(const std::string& name, const Problem& problem);

}  // namespace judge
