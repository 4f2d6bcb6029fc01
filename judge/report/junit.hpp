#pragma once

#include <string>

#include "judge/model/judgement.hpp"

namespace judge {

/// A test case for each test, and one called "build" for a CE or JE that no test accounts for.
std::string render_junit(const Judgement& judgement);

}  // namespace judge
