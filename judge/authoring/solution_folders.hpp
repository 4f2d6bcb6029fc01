// The solutions that an author has put in folders that are named after the verdict that they should get.
#pragma once

#include <string_view>
#include <vector>

#include "judge/authoring/verifier.hpp"

namespace judge {

/// The reference comes first, as an accepted solution. A program that would never be judged becomes a
/// finding. `problem` is the verifier's, perhaps with fewer tests.
std::vector<ExampleSubmission> find_solutions(Verifier& verifier, const Problem& problem);

/// Where a program with this judgement belongs; empty if nowhere.
std::string_view folder_for(const Judgement& judgement);

}  // namespace judge
