// The ways in which other judges name the files of a test.
#pragma once

#include <vector>

#include "judge/model/problem.hpp"

namespace judge {

struct NamedTests {
    std::vector<Test> tests;  ///< In no order. One may lack its answer.
    std::vector<Diagnostic> faults;
};

/// Pairs the `files` beneath `folder` by a word for "input" or "answer" in their paths, as in
/// input/input1.txt, 1.INP, I.1 or 01.a. A test's name is the path without that word.
NamedTests pair_by_role_words(const std::vector<fs::path>& files, const fs::path& folder);

}  // namespace judge
