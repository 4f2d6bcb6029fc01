// problem.yaml, and DOMjudge's two files.
#pragma once

#include "judge/model/problem.hpp"

namespace judge::package {

/// The settings that are needed to read the rest of a package.
struct Metadata {
    bool is_legacy = true;
    bool is_scored = false;
    bool is_interactive = false;
    bool has_custom_validator = false;  ///< Only a legacy package says so.
    bool validator_scores = false;      ///< The same.
    Margins margins;
};

/// Gives `problem` its name, limits, languages and constants. Throws InputError.
Metadata read_metadata(Problem& problem);

}  // namespace judge::package
