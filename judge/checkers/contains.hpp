#pragma once

#include <optional>
#include <string_view>

#include "judge/model/comparison.hpp"

namespace judge {

/// The lines of the answer must appear in the output, in their order, and as whole words and numbers: 4 is
/// not in 42, nor VALID in INVALID. Any whitespace matches any other. An empty answer needs an empty output.
std::optional<Difference> compare_contained(std::string_view answer, std::string_view output);

}  // namespace judge
