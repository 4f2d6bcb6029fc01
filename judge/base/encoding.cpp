#include "judge/base/encoding.hpp"

#include <uchardet.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>
#include <memory>

namespace judge {
namespace {

constexpr char16_t replacement = u'\uFFFD';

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

/// Nothing if the bytes are malformed. A code that the code page leaves undefined becomes U+FFFD.
std::optional<icu::UnicodeString> read_code_page(std::string_view bytes, const std::string& encoding) {
    const std::string name = encoding == "UHC" ? "windows-949" : encoding;  // ICU does not know that name.
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(name.c_str(), &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    icu::UnicodeString text(bytes.data(), static_cast<std::int32_t>(bytes.size()), converter.getAlias(),
                            status);
    // Like Windows, ICU fills the gaps in these with control and private-use characters.
    const bool has_gaps = encoding == "GBK" || encoding.starts_with("WINDOWS-");
    for (std::int32_t at = 0; has_gaps && at < text.length(); ++at) {
        if (text[at] >= 0x80 && (U_GET_GC_MASK(text[at]) & (U_GC_CC_MASK | U_GC_CO_MASK)) != 0) {
            text.setCharAt(at, replacement);
        }
    }
    return status <= U_ZERO_ERROR ? std::optional(text) : std::nullopt;
}

std::string detect_encoding(std::string_view bytes) {
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(::uchardet_new(), ::uchardet_delete);
    ::uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    ::uchardet_data_end(detector.get());
    return ::uchardet_get_charset(detector.get());
}

/// Source code gives a detector little to go on. So it is not asked about a few accents, and short Chinese
/// comments, which it takes for one alphabet or another, are tried as GBK first.
DecodedText read_legacy_text(std::string_view bytes) {
    const auto is_high = [](char c, bool wanted) {
        return (static_cast<unsigned char>(c) >= 0x80) == wanted;
    };
    if (std::search_n(bytes.begin(), bytes.end(), 3, true, is_high) != bytes.end()) {
        const std::string guess = detect_encoding(bytes);
        const bool is_asian = guess == "SHIFT_JIS" || guess == "BIG5" || guess.starts_with("EUC-");
        for (const std::string& encoding : {is_asian ? guess : "", std::string("GBK"), guess}) {
            const auto text = encoding.empty() ? std::nullopt : read_code_page(bytes, encoding);
            if (text && text->indexOf(replacement) < 0) {
                return {.utf8 = to_utf8(*text), .encoding = encoding};
            }
        }
    }
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access): no byte is malformed in this code page.
    return {.utf8 = to_utf8(read_code_page(bytes, "WINDOWS-1252").value()), .encoding = "Windows-1252"};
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

DecodedText decode_text(std::string_view bytes) {
    DecodedText text;
    if (const char* flavour = utf16_flavour(bytes)) {
        const icu::UnicodeString units(bytes.data(), static_cast<std::int32_t>(bytes.size()), flavour);
        text = {.utf8 = to_utf8(units), .encoding = "UTF-16"};
    } else if (bytes.starts_with(utf8_bom)) {
        text = {.utf8 = std::string(bytes), .encoding = "UTF-8 with a byte order mark"};
    } else if (is_utf8(bytes)) {
        text = {.utf8 = std::string(bytes)};
    } else {
        text = read_legacy_text(bytes);
    }
    if (text.utf8.starts_with(utf8_bom)) {
        text.utf8.erase(0, utf8_bom.size());
    }
    return text;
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
