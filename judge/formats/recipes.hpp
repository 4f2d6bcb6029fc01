#pragma once

#include <vector>

#include "judge/formats/yaml.hpp"
#include "judge/model/problem.hpp"

namespace judge {

/// Reads a spec's `generate` list, with one recipe for each test that it makes. Faults go to `spec`.
std::vector<Recipe> read_recipes(const yaml::Node& list, yaml::Document& spec);

/// Whether `name` stays inside the tests' folder, and can be a file name on any system.
bool is_valid_test_name(std::string_view name);

}  // namespace judge
