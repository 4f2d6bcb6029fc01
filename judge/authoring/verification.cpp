#include "judge/authoring/verification.hpp"

#include <algorithm>

namespace judge {

std::size_t Verification::unchecked() const {
    return static_cast<std::size_t>(std::ranges::count_if(findings, &Finding::is_unchecked));
}

std::size_t Verification::errors() const {
    return findings.size() - std::ranges::count(findings, Severity::warning, &Finding::severity);
}

std::size_t Verification::count(Mutant::Fate fate) const {
    return std::ranges::count(mutants, fate, &Mutant::fate);
}

}  // namespace judge
