// A spec's programs and comparison, by the ICPC convention.
#pragma once

#include "judge/authoring/packs/pack.hpp"
#include "judge/formats/package/metadata_text.hpp"

namespace judge {

void add_input_validator(const ProblemPrograms& programs, Pack& pack);

/// Returns what problem.yaml must say of it.
package::Validation add_output_validator(const ProblemPrograms& programs, Pack& pack);

}  // namespace judge
