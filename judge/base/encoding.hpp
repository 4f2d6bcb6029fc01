#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace judge {

constexpr std::string_view utf8_bom = "\xEF\xBB\xBF";

constexpr bool is_utf8_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

struct Character {
    char32_t code = 0;
    std::size_t length = 1;  ///< In bytes.
};

/// The character that `text` starts with, or nothing if its first bytes are not UTF-8.
std::optional<Character> first_character(std::string_view text);

constexpr bool has_utf16_mark(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

struct DecodedText {
    std::string utf8;      ///< Without a byte order mark.
    std::string encoding;  ///< What it was read as; empty for plain UTF-8.
};

/// Reads text as editors save it: UTF-8, UTF-16, or failing those GBK, Windows-1252 or the like.
DecodedText decode_text(std::string_view bytes);

/// In lower case, in any alphabet. Every character keeps its offset.
std::string fold_case(std::string text);

/// Turns CRLF and lone CR into LF.
std::string with_unix_newlines(std::string_view text);

}  // namespace judge
