#include "judge/base/printable.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <cwchar>

#include "judge/base/encoding.hpp"
#include "judge/base/utf8_locale.hpp"

namespace judge {
namespace {

/// Negative for control characters and unassigned codes.
int columns_of(char32_t code) {
    if (code < 0xA0) {
        return code >= ' ' && code <= '~' ? 1 : -1;
    }
    const Utf8Locale locale;
    return Utf8Locale::is_available() ? ::wcwidth(static_cast<wchar_t>(code)) : 1;
}

/// Spaces that are not the space, and marks that steer or join text without showing.
bool is_blank_or_hidden(char32_t code) {
    return code == 0xA0 || code == 0xAD || code == 0x61C || code == 0x1680 || code == 0x180E ||
           (code >= 0x2000 && code <= 0x200F) || (code >= 0x2028 && code <= 0x202F) ||
           (code >= 0x205F && code <= 0x206F) || code == 0x2800 || code == 0x3000 || code == 0x3164 ||
           code == 0xFEFF || code >= 0xE0000;
}

std::string name_of(char32_t code) {
    switch (code) {
        case '\t': return "<TAB>";
        case '\n': return "<LF>";
        case '\r': return "<CR>";
        case '\x1B': return "<ESC>";
        case '\0': return "<NUL>";
        default: return fmt::format("<U+{:04X}>", static_cast<std::uint32_t>(code));
    }
}

Glyph named(std::string name, std::size_t offset) {
    const std::size_t width = name.size();
    return {.text = std::move(name), .width = width, .offset = offset};
}

}  // namespace

std::vector<Glyph> glyphs_of(std::string_view bytes) {
    std::vector<Glyph> glyphs;
    for (std::size_t at = 0; at < bytes.size();) {
        const std::optional<Character> character = first_character(bytes.substr(at));
        if (!character) {
            glyphs.push_back(named(fmt::format("<0x{:02X}>", static_cast<unsigned char>(bytes[at])), at));
            ++at;
            continue;
        }
        const int columns = columns_of(character->code);
        if (columns < 0 || is_blank_or_hidden(character->code)) {
            glyphs.push_back(named(name_of(character->code), at));
        } else {
            glyphs.push_back({.text = std::string(bytes.substr(at, character->length)),
                              .width = static_cast<std::size_t>(columns),
                              .offset = at});
        }
        at += character->length;
    }
    return glyphs;
}

std::string printable(std::string_view bytes) {
    std::string text;
    for (const Glyph& glyph : glyphs_of(bytes)) {
        text += glyph.text;
    }
    return text;
}

std::string printable_lines(std::string_view bytes) {
    std::string text;
    for (const Glyph& glyph : glyphs_of(bytes)) {
        const char first = bytes[glyph.offset];
        text += first == '\n' || first == '\t' ? std::string(1, first) : glyph.text;
    }
    return text;
}

}  // namespace judge
