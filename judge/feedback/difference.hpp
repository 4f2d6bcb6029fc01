#pragma once

#include <string>

#include "judge/model/judgement.hpp"

namespace judge {

/// One sentence on where a wrong output first goes wrong.
std::string explain_difference(const Evidence& evidence);

}  // namespace judge
