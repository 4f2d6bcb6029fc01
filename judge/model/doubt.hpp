#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>

namespace judge {

/// A way in which we, and not the student, may be the reason that points were lost.
struct Doubt {
    enum class Kind : std::uint8_t {
        left_out_file,
        chosen_files,
        guessed_encoding,
        refused_call,
        missing_library,
        language_standard,
        answer_file,
        possible_prompt,
        last = possible_prompt,
    };

    /// Scripts and overrides rely on these words.
    static constexpr std::array<std::string_view, 8> names = {
        "left-out-file",   "chosen-files",      "guessed-encoding", "refused-call",
        "missing-library", "language-standard", "answer-file",      "possible-prompt"};

    Kind kind = Kind::left_out_file;
    std::string cause;  ///< A clause. Students read it, so it quotes nothing from a test or an output.

    friend auto operator<=>(const Doubt&, const Doubt&) = default;
};

using Doubts = std::set<Doubt>;

constexpr std::string_view name_of(Doubt::Kind kind) {
    return Doubt::names[static_cast<std::size_t>(kind)];
}

inline bool lacks_library(const Doubts& doubts) {
    return std::ranges::count(doubts, Doubt::Kind::missing_library, &Doubt::kind) > 0;
}

}  // namespace judge
