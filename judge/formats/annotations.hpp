// DOMjudge's comments in an example's source: @EXPECTED_RESULTS@ and @EXPECTED_SCORE@.
#pragma once

#include "judge/model/verify_rules.hpp"

namespace judge {

/// By the ICPC format's or DOMjudge's names. Throws ValueError.
std::set<Verdict> verdicts_for(const std::vector<std::string>& codes);

struct Annotations {
    std::set<Verdict> verdicts;
    std::optional<double> score;
    std::vector<Diagnostic> warnings;  ///< For those that cannot be read.
};

/// Of a file, or of all files in a folder.
Annotations read_annotations(const fs::path& program);

}  // namespace judge
