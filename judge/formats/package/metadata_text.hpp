#pragma once

#include "judge/model/problem.hpp"

namespace judge::package {

/// How a package's outputs are checked, in the words of problem.yaml.
struct Validation {
    std::string kind;
    std::vector<std::string> flags;
};

/// The problem.yaml of a package in the legacy format.
std::string metadata_text(const Problem& problem, const Validation& validation);

}  // namespace judge::package
