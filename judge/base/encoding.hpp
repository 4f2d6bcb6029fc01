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

bool is_ascii(std::string_view bytes);

/// Whether it has control characters that no text has.
bool is_binary(std::string_view bytes);

struct DecodedText {
    std::string utf8;      ///< Without a byte order mark.
    std::string encoding;  ///< What it was read as; empty for plain UTF-8.
    bool is_guess = false;
};

/// The one place where bytes become text. What is not UTF-8 or UTF-16 is read in `code_page`, or if that is
/// empty in the one that the detector guesses.
DecodedText decode_text(std::string_view bytes, const std::string& code_page = "");

/// A name of a file or a person, in the normal form NFC, so that the two ways to store an accent are one.
std::string decode_name(std::string_view bytes);

/// The name of a code page, as decode_text takes it. Throws ValueError.
std::string parse_encoding(const std::string& name);

/// In lower case, in any alphabet. Every character keeps its offset.
std::string fold_case(std::string text);

/// Turns CRLF and lone CR into LF.
std::string with_unix_newlines(std::string_view text);

}  // namespace judge
