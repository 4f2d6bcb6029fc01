// The JSON of the commands for authors. As in json.hpp, keys may be added, but never changed or removed.
#pragma once

#include <string>
#include <vector>

#include "judge/authoring/generate.hpp"
#include "judge/authoring/new_problem.hpp"
#include "judge/authoring/packs/pack.hpp"
#include "judge/authoring/stress.hpp"
#include "judge/authoring/verification.hpp"

namespace judge {

std::string render_json(const NewProblem& problem);
std::string render_json(const std::vector<Generated>& problems);
std::string render_json(const std::vector<Verification>& verifications);
std::string render_json(const Pack& pack);
std::string render_json(const Stress& stress);

}  // namespace judge
