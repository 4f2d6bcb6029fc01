// A spec's programs and comparison, by the ICPC convention.
#pragma once

#include "judge/authoring/packs/pack.hpp"

namespace judge {

void add_input_validator(const ProblemPrograms& programs, Pack& pack);

/// Returns the lines of problem.yaml that call for it.
std::string add_output_validator(const ProblemPrograms& programs, Pack& pack);

}  // namespace judge
