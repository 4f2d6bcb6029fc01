#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

enum class Tone : std::uint8_t { good, bad, caution, strong, faint };

/// What one of our output streams can show. Colour only ever repeats what the words say.
struct Terminal {
    bool is_live = false;
    bool has_colour = false;
    std::size_t width = 100;

    /// Follows NO_COLOR and TERM=dumb.
    static Terminal of(int descriptor);

    [[nodiscard]] std::string paint(Tone tone, std::string_view text) const;

    /// One paragraph of printable text, broken at spaces on a live terminal, ending in a newline.
    [[nodiscard]] std::string wrap(std::string_view text, std::string_view first_indent,
                                   std::string_view indent) const;
};

/// Rows of printable cells, with their columns lined up.
std::vector<std::string> align_columns(const std::vector<std::vector<std::string>>& rows);

/// Untrusted text behind a bar, at most `most_lines` of it. The bar also keeps a CI service from taking a
/// line for a command.
std::string quote_lines(std::string_view text, std::size_t most_lines, const Terminal& terminal);

}  // namespace judge
