#pragma once

#include <string>
#include <vector>

#include "judge/authoring/search.hpp"

namespace judge {

/// Where new tests go unless the user says otherwise: with the spec's last secret test.
std::string usual_folder_for_new_tests(const Problem& problem);

/// Makes each counterexample a generated test, called `stem`-1 and so on, and lists it in the spec. Returns
/// their names. An input that is a test already is not added again. Throws as generate_tests does, with
/// nothing changed.
std::vector<std::string> save_tests(const ProblemPrograms& programs,
                                    const std::vector<Counterexample>& counterexamples,
                                    const std::string& stem, const JobPool& pool);

}  // namespace judge
