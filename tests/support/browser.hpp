#pragma once

#include "judge/base/words.hpp"
#include "tests/support/workspace.hpp"

namespace judge::test {

/// What the steps print: see browse.py.
inline std::vector<std::string> browse(const std::string& page, std::vector<std::string> steps) {
    steps.insert(steps.begin(), {"/usr/bin/env", "python3", source_path("tests/support/browse.py"), page});
    const Outcome result = run_program(steps);
    EXPECT_EQ(result.status, 0) << result;
    return split(result.out, '\n');
}

}  // namespace judge::test
