// Any bytes, made safe and legible for a terminal, a log or a document.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// One character as it is drawn: itself, or a name such as <TAB>, <U+00A0> or <0xFF> if it cannot be seen.
struct Glyph {
    std::string text;
    std::size_t width = 1;   ///< In terminal columns.
    std::size_t offset = 0;  ///< Of its first byte in the original.
};

std::vector<Glyph> glyphs_of(std::string_view bytes);

/// For one line: newlines and tabs are named too.
std::string printable(std::string_view bytes);

/// For several lines: newlines and tabs stay.
std::string printable_lines(std::string_view bytes);

/// For a person's sentences: no-break spaces, and the joiners within Persian words and emoji, stay too.
std::string printable_prose(std::string_view bytes);

}  // namespace judge
