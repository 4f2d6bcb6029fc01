// Diagnoses for an output that is almost right. Each is found by fixing one mistake and comparing again.
#pragma once

#include <optional>
#include <string>

#include "judge/model/comparison.hpp"
#include "judge/model/diagnosis.hpp"

namespace judge {

/// Whitespace, letter case, the format of numbers or the order of lines.
std::optional<Diagnosis> near_miss_in_form(const Comparison& comparison, const std::string& answer,
                                           const std::string& output);

/// Lines that are left out, or added.
std::optional<Diagnosis> near_miss_in_length(const Comparison& comparison, const std::string& answer,
                                             const std::string& output);

}  // namespace judge
