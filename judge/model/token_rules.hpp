#pragma once

#include <optional>
#include <string>
#include <vector>

namespace judge {

/// The flags of the ICPC format's default output validator.
struct TokenRules {
    /// Throws ValueError.
    explicit TokenRules(const std::vector<std::string>& flags);

    bool case_counts = false;
    bool spacing_counts = false;
    std::optional<double> absolute_tolerance;
    std::optional<double> relative_tolerance;
};

}  // namespace judge
