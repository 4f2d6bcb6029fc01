#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "judge/model/judgement.hpp"

namespace judge {

/// One titled excerpt of a failed test.
struct Pane {
    std::string title;  ///< It may hold any bytes.
    Excerpt text;
};

/// The author of a program reads of "your output".
enum class Reader : std::uint8_t { author, teacher };

/// What the test gave, what it expected, and what came instead. None without evidence.
std::vector<Pane> panes_of(const TestResult& test, Reader reader);

}  // namespace judge
