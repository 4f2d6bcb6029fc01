// Reads the keys of a spec that say how outputs are checked.
#pragma once

#include "judge/formats/yaml.hpp"
#include "judge/model/problem.hpp"

namespace judge {

/// The value of the key `checker`. Throws ValueError.
void read_checker(const yaml::Node& checker, Comparison& comparison, yaml::Document& spec,
                  const std::function<fs::path(const yaml::Node&)>& path_in);

/// Names a setting that conflicts with an interactor or with several passes; empty if there is none.
std::string fault_in_interaction(const Problem& problem);

}  // namespace judge
