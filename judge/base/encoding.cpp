#include "judge/base/encoding.hpp"

#include <iconv.h>
#include <uchardet.h>

#include <algorithm>
#include <array>
#include <bit>
#include <climits>
#include <cstdint>
#include <cwchar>
#include <cwctype>
#include <memory>

#include "judge/base/errors.hpp"
#include "judge/base/utf8_locale.hpp"

namespace judge {
namespace {

constexpr std::string_view replacement = "\uFFFD";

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

/// Units that mean nothing in `encoding` become U+FFFD.
std::string convert_to_utf8(std::string bytes, const char* encoding, std::size_t unit_size) {
    iconv_t opened = ::iconv_open("UTF-8", encoding);
    checked(reinterpret_cast<std::intptr_t>(opened) == -1 ? -1 : 0, "convert text from", encoding);
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, ::iconv_close);

    std::string text(bytes.size() * replacement.size(), '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t left = bytes.size();
    std::size_t room = text.size();
    while (::iconv(opened, &from, &left, &to, &room) == static_cast<std::size_t>(-1)) {
        const std::size_t skipped = std::min(unit_size, left);
        from += skipped;
        left -= skipped;
        to += replacement.copy(to, replacement.size());
        room -= replacement.size();
    }
    text.resize(text.size() - room);
    return text;
}

std::optional<DecodedText> read_strictly(std::string_view bytes, const std::string& encoding) try {
    std::string text = convert_to_utf8(std::string(bytes), encoding.c_str(), 1);
    if (text.find(replacement) != std::string::npos) {
        return std::nullopt;
    }
    return DecodedText{.utf8 = std::move(text), .encoding = encoding};
} catch (const HostError&) {
    return std::nullopt;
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
            if (const auto text = encoding.empty() ? std::nullopt : read_strictly(bytes, encoding)) {
                return *text;
            }
        }
    }
    return {.utf8 = convert_to_utf8(std::string(bytes), "WINDOWS-1252", 1), .encoding = "Windows-1252"};
}

}  // namespace

std::optional<Character> first_character(std::string_view text) {
    if (text.empty()) {
        return std::nullopt;
    }
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) {
        return Character{.code = lead, .length = 1};
    }
    if (length == 1 || length > 4 || length > text.size()) {
        return std::nullopt;
    }
    char32_t code = lead & (0x7FU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if (!is_utf8_continuation(byte)) {
            return std::nullopt;
        }
        code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    constexpr std::array<char32_t, 5> least_of_length = {0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < least_of_length[length] || code > 0x10FFFF || surrogate) {
        return std::nullopt;
    }
    return Character{.code = code, .length = length};
}

DecodedText decode_text(std::string_view bytes) {
    DecodedText text;
    if (const char* flavour = utf16_flavour(bytes)) {
        text = {.utf8 = convert_to_utf8(std::string(bytes), flavour, 2), .encoding = "UTF-16"};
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
    const Utf8Locale locale;
    for (std::size_t at = 0; at < text.size();) {
        const Character character = first_character(std::string_view(text).substr(at)).value_or(Character());
        const auto lower = static_cast<char32_t>(std::towlower(static_cast<std::wint_t>(character.code)));
        std::array<char, MB_LEN_MAX> bytes{};
        std::mbstate_t state{};
        if (lower != character.code &&
            std::wcrtomb(bytes.data(), static_cast<wchar_t>(lower), &state) == character.length) {
            text.replace(at, character.length, bytes.data(), character.length);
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
