#include "judge/base/printable.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include <cstdint>

#include "judge/base/encoding.hpp"

namespace judge {
namespace {

/// Nothing for a character that cannot be seen, such as a control character or a no-break space.
std::optional<std::size_t> columns_of(UChar32 code) {
    constexpr UChar32 blank_braille = 0x2800;
    constexpr UChar32 first_tag = 0xE0000;
    const auto property = [&](UProperty which) { return u_getIntPropertyValue(code, which); };
    if (code != ' ' && (u_isgraph(code) == 0 || code == blank_braille || code >= first_tag)) {
        return std::nullopt;
    }
    if ((U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_ME_MASK)) != 0) {
        return 0;
    }
    if (property(UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0) {
        return std::nullopt;
    }
    // The vowel and the last consonant of a Korean syllable are drawn inside its first consonant.
    if (const int part = property(UCHAR_HANGUL_SYLLABLE_TYPE);
        part == U_HST_VOWEL_JAMO || part == U_HST_TRAILING_JAMO) {
        return 0;
    }
    const int width = property(UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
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

bool is_layout(UChar32 code) {
    return code == '\n' || code == '\t';
}

std::string printable_but_for(std::string_view bytes, bool (*stays)(UChar32)) {
    std::string text;
    for (const Glyph& glyph : glyphs_of(bytes)) {
        const std::optional<Character> character = first_character(bytes.substr(glyph.offset));
        text += character && stays(static_cast<UChar32>(character->code))
                    ? bytes.substr(glyph.offset, character->length)
                    : glyph.text;
    }
    return text;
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
        if (const auto columns = columns_of(static_cast<UChar32>(character->code))) {
            glyphs.push_back(
                {.text = std::string(bytes.substr(at, character->length)), .width = *columns, .offset = at});
        } else {
            glyphs.push_back(named(name_of(character->code), at));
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
    return printable_but_for(bytes, is_layout);
}

std::string printable_prose(std::string_view bytes) {
    return printable_but_for(bytes, [](UChar32 code) {
        return is_layout(code) || u_charType(code) == U_SPACE_SEPARATOR ||
               u_hasBinaryProperty(code, UCHAR_JOIN_CONTROL) != 0;
    });
}

}  // namespace judge
