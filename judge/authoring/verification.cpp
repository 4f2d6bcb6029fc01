#include "judge/authoring/verification.hpp"

#include <algorithm>

namespace judge {

std::size_t Verification::unchecked() const {
    return static_cast<std::size_t>(std::ranges::count_if(findings, &Finding::is_unchecked));
}

std::size_t Verification::errors() const {
    return findings.size() - std::ranges::count(findings, Severity::warning, &Finding::severity);
}

std::size_t Verification::count(Mutant::Outcome outcome) const {
    return std::ranges::count(mutants, outcome, &Mutant::outcome);
}

}  // namespace judge
