#pragma once

#include "judge/formats/yaml.hpp"
#include "judge/model/value.hpp"

namespace judge {

/// By YAML's own rules for null, truth values and numbers. Python's None is null too.
Value value_in(const yaml::Node& node);

}  // namespace judge
