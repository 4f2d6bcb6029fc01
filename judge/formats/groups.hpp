// Sorting tests into scoring groups, by their folders and by a spec's `groups`.
#pragma once

#include <vector>

#include "judge/formats/yaml.hpp"
#include "judge/model/problem.hpp"

namespace judge {

/// What a group or a problem is worth. Throws ValueError.
double parse_points(const std::string& text);

/// The groups that the folders make, with the usual 100 points shared among the tests that score. Throws
/// ValueError.
std::vector<Group> default_groups(const std::vector<Test>& tests);

/// The same, changed as `settings` says. Faults go to `spec`.
std::vector<Group> read_groups(const std::vector<Test>& tests, const yaml::Node& settings,
                               yaml::Document& spec);

}  // namespace judge
