#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "judge/base/paths.hpp"

namespace judge {

/// How an output is held against the answer.
struct Comparison {
    /// `withheld` stands for a checker program that was left out of a pack.
    enum class Kind : std::uint8_t { lines, exact, tokens, unordered, floats, program, withheld };
    static constexpr std::array<std::string_view, 7> names = {"lines", "exact",   "tokens",  "unordered",
                                                              "float", "program", "withheld"};

    Kind kind = Kind::lines;
    double tolerance = 0;  ///< For floats: absolute or relative, whichever is kinder.
    fs::path program;
    std::vector<std::string> arguments;  ///< For the program, after its usual three.

    [[nodiscard]] std::string_view name() const { return names[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] bool is_built_in() const { return kind < Kind::program; }

    static auto fields(auto& self) {
        return std::tie(self.kind, self.tolerance, self.program, self.arguments);
    }
};

/// Faults that a teacher may choose not to count.
enum class Lapse : std::uint8_t { prompts, letter_case, exit_status };
constexpr std::array<std::string_view, 3> lapse_names = {"prompts", "letter-case", "exit-status"};
using Lapses = std::set<Lapse>;

inline std::vector<std::string> names_of(const Lapses& lapses) {
    std::vector<std::string> names;
    for (const Lapse lapse : lapses) {
        names.emplace_back(lapse_names[static_cast<std::size_t>(lapse)]);
    }
    return names;
}

/// Where an output goes wrong, as byte offsets. Where order is free, a wrong line is in one file only.
struct Difference {
    enum class Kind : std::uint8_t { differs, ends_early, goes_on, line_missing, line_surplus };

    Kind kind = Kind::differs;
    std::optional<std::uint64_t> in_answer;
    std::optional<std::uint64_t> in_output;
};

}  // namespace judge
