#pragma once

#include <string>
#include <vector>

#include "judge/authoring/stress.hpp"
#include "judge/authoring/verification.hpp"
#include "judge/model/judgement.hpp"

namespace judge {

/// A test case for each test, and one called "build" for a CE or JE that no test accounts for.
std::string render_junit(const Judgement& judgement);

/// One test case, called "stress".
std::string render_junit(const Stress& stress);

/// A suite for each problem, with a test case for each error and for each check that found none.
std::string render_junit(const std::vector<Verification>& verifications);

}  // namespace judge
