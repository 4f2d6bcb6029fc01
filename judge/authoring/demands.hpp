#pragma once

#include "judge/model/judgement.hpp"
#include "judge/model/proofs.hpp"

namespace judge {

/// How a judgement falls short of a demand, in words that follow "this"; nothing if it meets it. The time
/// limit's margins are not looked at.
std::optional<std::string> shortfall(const Demand& demand, const Judgement& judgement);

}  // namespace judge
