#pragma once

#include <vector>

#include "judge/formats/yaml.hpp"
#include "judge/model/problem.hpp"

namespace judge {

/// Reads a spec's `generate` list, with one recipe for each test that it makes. Its seeded items are also
/// what `stress` varies by default. Faults go to `spec`.
void read_recipes(const yaml::Node& list, Problem& problem, yaml::Document& spec);

/// Changes `plan` as a spec's `stress` says.
void read_stress_plan(const yaml::Node& map, StressPlan& plan, yaml::Document& spec);

/// Seeds fit any language's int.
constexpr std::size_t largest_seed = 2'000'000'000;

/// Whether `name` stays inside the tests' folder, and can be a file name on any system.
bool is_valid_test_name(std::string_view name);

}  // namespace judge
