// What `generate`, `new` and `pack` say that they wrote.
#pragma once

#include "judge/authoring/generate.hpp"
#include "judge/authoring/new_problem.hpp"
#include "judge/authoring/packs/pack.hpp"

namespace judge {

std::string render_text(const Generated& generated);
std::string render_text(const NewProblem& problem);
std::string render_text(const Pack& pack);

}  // namespace judge
