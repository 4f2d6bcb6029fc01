#pragma once

#include "judge/formats/yaml.hpp"
#include "judge/model/problem.hpp"

namespace judge {

/// Gives each test the hint that a spec's `hints` has for it, or else for the smallest set of tests that
/// holds it. Faults go to `spec`.
void read_hints(const yaml::Node& map, Problem& problem, yaml::Document& spec);

}  // namespace judge
