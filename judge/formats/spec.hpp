#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "judge/model/problem.hpp"

namespace judge {

enum class Tests : std::uint8_t { needed, not_yet };

/// Reads a YAML spec, and with Tests::needed its tests too. `languages` are the ids that it may name.
/// Throws InputError with every fault found.
Problem load_spec(const fs::path& file, const std::vector<std::string>& languages,
                  Tests tests = Tests::needed);

}  // namespace judge
