#include "judge/base/encoding.hpp"

#include <fmt/format.h>
#include <uchardet.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>
#include <memory>

#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

bool is_utf8(std::string_view text) {
    while (const auto character = first_character(text)) {
        text.remove_prefix(character->length);
    }
    return text.empty();
}

/// Null unless the bytes look like UTF-16. Without a mark, two ASCII characters give it away by their zeros.
const char* utf16_flavour(std::string_view bytes) {
    const auto zeros_at = [&](std::size_t first) {
        return bytes.size() >= 4 && bytes[first] == 0 && bytes[first + 2] == 0 && bytes[1 - first] != 0 &&
               bytes[3 - first] != 0;
    };
    if (bytes.starts_with("\xFF\xFE") || zeros_at(1)) {
        return "UTF-16LE";
    }
    return bytes.starts_with("\xFE\xFF") || zeros_at(0) ? "UTF-16BE" : nullptr;
}

std::string to_utf8(const icu::UnicodeString& text) {
    std::string bytes;
    return text.toUTF8String(bytes);
}

bool is_known(const std::string& code_page) {
    UErrorCode status = U_ZERO_ERROR;
    return !code_page.empty() &&
           icu::LocalUConverterPointer(ucnv_open(code_page.c_str(), &status)).isValid() != 0;
}

std::string convert(std::string_view bytes, const std::string& code_page) {
    return to_utf8(
        icu::UnicodeString(bytes.data(), static_cast<std::int32_t>(bytes.size()), code_page.c_str()));
}

std::string detect_code_page(std::string_view bytes) {
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(::uchardet_new(), ::uchardet_delete);
    ::uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    ::uchardet_data_end(detector.get());
    // ICU has another name for Korean. Where there is no answer, each byte stands for itself.
    const std::string name = replace_all(::uchardet_get_charset(detector.get()), "UHC", "windows-949");
    return is_known(name) && name != "UTF-8" ? name : "ISO-8859-1";
}

}  // namespace

std::optional<Character> first_character(std::string_view text) {
    std::size_t length = 0;
    UChar32 code = U_SENTINEL;
    if (!text.empty()) {
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
        U8_NEXT(bytes, length, text.size(), code);
    }
    return code < 0 ? std::nullopt : std::optional(Character{static_cast<char32_t>(code), length});
}

bool is_ascii(std::string_view bytes) {
    return std::ranges::all_of(bytes, [](char c) { return (c & 0x80) == 0; });
}

bool is_binary(std::string_view bytes) {
    return std::ranges::any_of(bytes, [](char c) { return static_cast<unsigned char>(c) < '\a'; });
}

DecodedText decode_text(std::string_view bytes, const std::string& code_page) {
    DecodedText text;
    if (const char* flavour = utf16_flavour(bytes)) {
        text = {.utf8 = convert(bytes, flavour), .encoding = "UTF-16"};
    } else if (bytes.starts_with(utf8_bom)) {
        text = {.utf8 = std::string(bytes), .encoding = "UTF-8 with a byte order mark"};
    } else if (is_utf8(bytes)) {
        text = {.utf8 = std::string(bytes)};
    } else {
        const std::string encoding = code_page.empty() ? detect_code_page(bytes) : code_page;
        text = {.utf8 = convert(bytes, encoding), .encoding = encoding, .is_guess = code_page.empty()};
    }
    if (text.utf8.starts_with(utf8_bom)) {
        text.utf8.erase(0, utf8_bom.size());
    }
    return text;
}

std::string decode_name(std::string_view bytes) {
    if (is_ascii(bytes)) {
        return std::string(bytes);
    }
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* composer = icu::Normalizer2::getNFCInstance(status);
    return to_utf8(composer->normalize(icu::UnicodeString::fromUTF8(decode_text(bytes).utf8), status));
}

std::string parse_encoding(const std::string& name) {
    // ICU takes cp949 and cp950 for IBM's code pages, where people mean those of Windows.
    const std::string of_windows = "windows-" + name.substr(std::min<std::size_t>(2, name.size()));
    std::string meant = lowercase(name).starts_with("cp") && is_known(of_windows) ? of_windows : name;
    if (!is_known(meant) || convert("\n az", meant) != "\n az") {
        throw ValueError(
            fmt::format("'{}' is not a known code page; write it like windows-1252, gbk or shift_jis", name));
    }
    return meant;
}

std::string fold_case(std::string text) {
    for (std::size_t at = 0; at < text.size();) {
        const Character character = first_character(std::string_view(text).substr(at)).value_or(Character());
        const auto code = static_cast<UChar32>(character.code);
        if (const UChar32 lower = u_tolower(code); lower != code && U8_LENGTH(lower) == U8_LENGTH(code)) {
            text.replace(at, character.length, to_utf8(icu::UnicodeString(lower)));
        }
        at += character.length;
    }
    return text;
}

std::string with_unix_newlines(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    char previous = 0;
    for (const char c : text) {
        if (c != '\n' || previous != '\r') {
            result += c == '\r' ? '\n' : c;
        }
        previous = c;
    }
    return result;
}

}  // namespace judge
