#pragma once

#include <string>

#include "judge/model/problem.hpp"

namespace judge {

/// A spec with all that decides a verdict on the samples, and nothing else: it is written afresh, since the
/// teacher's own may hold secret inputs and comments. `checker` is the path to give for a checker program; if
/// it is empty, the checker is withheld.
std::string public_spec(const Problem& problem, const std::string& checker);

}  // namespace judge
