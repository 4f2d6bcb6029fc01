#pragma once

#include <string>

#include "judge/authoring/stress.hpp"
#include "judge/report/terminal.hpp"

namespace judge {

std::string render_text(const Stress& stress, const Terminal& terminal);

/// The result of the search, in a sentence or two.
std::string describe_search(const Stress& stress);

}  // namespace judge
