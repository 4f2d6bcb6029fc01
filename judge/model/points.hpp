#pragma once

#include <vector>

#include "judge/model/problem.hpp"

namespace judge {

/// Gives each group its points, and each test its part of them. The tests without stated points share what
/// is left of their group's, or else of the usual 100. Throws ValueError if the stated points do not fit.
void share_points(std::vector<Group>& groups, const std::vector<Test>& tests);

}  // namespace judge
