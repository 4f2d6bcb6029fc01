// From the settings in data/ to a score tree and its groups.
#pragma once

#include "judge/formats/package/test_data.hpp"

namespace judge::package {

/// Throws InputError.
void add_scoring_rules(const DataNode& data, const Metadata& metadata, Problem& problem);

}  // namespace judge::package
