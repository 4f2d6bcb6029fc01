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

/// Whether the output is a part of the input, or the words that differ in letter case are. The program then
/// chose the wrong thing, and made no slip in writing the right one.
bool is_taken_from_input(std::string_view input, std::string_view answer, std::string_view output,
                         Diagnosis diagnosis);

}  // namespace judge
