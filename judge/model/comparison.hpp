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

/// How a problem's checker, validator and interactor are called, and how they answer.
enum class Convention : std::uint8_t { icpc, testlib, last = testlib };

/// How an output is compared with the answer.
struct Comparison {
    /// `icpc` is that format's default output validator. `withheld` stands for a checker program that was
    /// left out of a pack.
    enum class Kind : std::uint8_t {
        lines,
        exact,
        tokens,
        unordered,
        floats,
        icpc,
        contains,
        program,
        withheld,
        last = withheld
    };
    static constexpr std::array<std::string_view, 9> names = {
        "lines", "exact", "tokens", "unordered", "float", "icpc", "contains", "program", "withheld"};

    Kind kind = Kind::lines;
    double tolerance = 0;  ///< For floats: absolute or relative, whichever is kinder.
    std::optional<bool>
        exact_integers;  ///< For floats: the answer's integers get no tolerance. No by default.
    fs::path program;
    std::vector<std::string> arguments;      ///< The flags of `icpc`, or for a program, after its usual ones.
    std::vector<fs::path> further_programs;  ///< They must all accept too.
    fs::path interactor;  ///< With it the kind is `program`, though only testlib's may have a checker too.
    std::size_t most_passes = 1;
    Convention convention = Convention::icpc;
    bool points_are_absolute = false;  ///< Those of a testlib checker; else they are a share.

    [[nodiscard]] std::string_view name() const { return names[static_cast<std::size_t>(kind)]; }

    /// Whether a test is more than one input and one output.
    [[nodiscard]] bool has_interaction() const { return !interactor.empty() || most_passes > 1; }

    [[nodiscard]] std::vector<fs::path> programs() const {
        std::vector<fs::path> all = further_programs;
        all.insert(all.begin(), {program, interactor});
        std::erase(all, fs::path());
        return all;
    }

    [[nodiscard]] bool is_built_in() const { return kind < Kind::program; }
};

/// Faults that a teacher may choose not to count.
enum class MinorFault : std::uint8_t { prompts, letter_case, exit_status, last = exit_status };
constexpr std::array<std::string_view, 3> minor_fault_names = {"prompts", "letter-case", "exit-status"};
using MinorFaults = std::set<MinorFault>;

inline std::vector<std::string> names_of(const MinorFaults& faults) {
    std::vector<std::string> names;
    for (const MinorFault fault : faults) {
        names.emplace_back(minor_fault_names[static_cast<std::size_t>(fault)]);
    }
    return names;
}

/// Where an output goes wrong, as byte offsets. Where order is free, a wrong line is in one file only.
struct Difference {
    enum class Kind : std::uint8_t {
        differs,
        ends_early,
        goes_on,
        line_missing,
        line_surplus,
        not_contained,
        last = not_contained
    };

    Kind kind = Kind::differs;
    std::optional<std::uint64_t> in_answer;
    std::optional<std::uint64_t> in_output;
};

}  // namespace judge
