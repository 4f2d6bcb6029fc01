#pragma once

#include "judge/model/judgement.hpp"
#include "judge/model/verify_rules.hpp"

namespace judge {

/// How a judgement falls short of an expectation, in words that follow "this"; nothing if it meets it. The
/// time limit's margins are not looked at.
std::optional<std::string> unmet_expectation(const Expectation& expectation, const Judgement& judgement);

}  // namespace judge
