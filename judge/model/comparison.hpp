#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/paths.hpp"

namespace judge {

/// How an output is held against the answer.
struct Comparison {
    enum class Kind : std::uint8_t { lines, exact, tokens, unordered, floats, program };
    static constexpr std::array<std::string_view, 6> names = {"lines",     "exact", "tokens",
                                                              "unordered", "float", "program"};

    Kind kind = Kind::lines;
    double tolerance = 0;  ///< For floats: absolute or relative, whichever is kinder.
    fs::path program;
    std::vector<std::string> arguments;  ///< For the program, after its usual three.

    [[nodiscard]] std::string_view name() const { return names[static_cast<std::size_t>(kind)]; }
};

/// Where an output goes wrong, as byte offsets. Where order is free, a wrong line is in one file only.
struct Difference {
    enum class Kind : std::uint8_t { differs, ends_early, goes_on, line_missing, line_surplus };

    Kind kind = Kind::differs;
    std::optional<std::uint64_t> in_answer;
    std::optional<std::uint64_t> in_output;
};

}  // namespace judge
