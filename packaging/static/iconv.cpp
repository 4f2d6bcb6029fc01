// glibc's iconv loads a shared module for each encoding, which a static program cannot count on. The linker's
// --wrap sends the calls here instead. Like judge, this converts only to UTF-8.
#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <functional>
#include <optional>
#include <string>

#include "packaging/static/code_tables.hpp"

namespace judge::static_libc {
namespace {

struct Decoded {
    std::uint32_t character;
    std::size_t length;
};

/// Gives the first character of some bytes, if they start with one.
using Decoder = std::function<std::optional<Decoded>(std::string_view)>;

std::uint32_t big_endian(std::string_view bytes) {
    std::uint32_t number = 0;
    for (const char byte : bytes) {
        number = (number << 8U) | static_cast<unsigned char>(byte);
    }
    return number;
}

std::optional<Decoded> look_up(std::span<const CodeRun> runs, std::string_view bytes) {
    for (std::size_t length = 1; length <= std::min(longest_sequence, bytes.size()); ++length) {
        const std::uint32_t sequence = big_endian(bytes.substr(0, length));
        const auto next = std::ranges::upper_bound(runs, sequence, {}, &CodeRun::first_sequence);
        if (next != runs.begin() && sequence - next[-1].first_sequence < next[-1].length) {
            return Decoded{next[-1].first_character + (sequence - next[-1].first_sequence), length};
        }
    }
    return std::nullopt;
}

bool is_surrogate(std::uint32_t unit) {
    return unit >= 0xD800 && unit <= 0xDFFF;
}

std::optional<Decoded> read_utf16(std::string_view bytes, bool is_big_endian) {
    const auto unit_at = [&](std::size_t at) {
        const std::uint32_t unit = big_endian(bytes.substr(at, 2));
        return is_big_endian ? unit : (unit >> 8U) | ((unit & 0xFFU) << 8U);
    };
    if (bytes.size() >= 2 && !is_surrogate(unit_at(0))) {
        return Decoded{unit_at(0), 2};
    }
    if (bytes.size() >= 4 && unit_at(0) < 0xDC00 && unit_at(2) >= 0xDC00 && is_surrogate(unit_at(2))) {
        return Decoded{0x10000 + ((unit_at(0) - 0xD800) << 10U) + (unit_at(2) - 0xDC00), 4};
    }
    return std::nullopt;
}

/// The other byte order starts with the mark of UTF-16, and so never comes here.
std::optional<Decoded> read_big_endian_utf32(std::string_view bytes) {
    const std::uint32_t character = big_endian(bytes.substr(0, 4));
    if (bytes.size() < 4 || character > 0x10FFFF || is_surrogate(character)) {
        return std::nullopt;
    }
    return Decoded{character, 4};
}

/// Empty if the encoding is not known.
Decoder decoder_for(std::string_view encoding) {
    if (encoding == "UTF-16LE" || encoding == "UTF-16BE") {
        return [is_big_endian = encoding.ends_with("BE")](std::string_view bytes) {
            return read_utf16(bytes, is_big_endian);
        };
    }
    if (encoding == "UTF-32") {
        return read_big_endian_utf32;
    }
    for (const CodeTable& table : code_tables()) {
        if (table.encoding == encoding) {
            return std::bind_front(look_up, table.runs);
        }
    }
    return {};
}

std::string in_utf8(std::uint32_t character) {
    if (character < 0x80) {
        return {static_cast<char>(character)};
    }
    std::string bytes;
    // Each continuation takes one bit of room from the first byte.
    while (character >= (0x40U >> bytes.size())) {
        bytes.insert(bytes.begin(), static_cast<char>(0x80U | (character & 0x3FU)));
        character >>= 6U;
    }
    return static_cast<char>((0xFF80U >> bytes.size()) | character) + bytes;
}

}  // namespace

iconv_t open_converter(const char* to, const char* from) asm("__wrap_iconv_open");
std::size_t convert(iconv_t converter, char** from, std::size_t* left, char** to,
                    std::size_t* room) asm("__wrap_iconv");
int close_converter(iconv_t converter) asm("__wrap_iconv_close");

iconv_t open_converter(const char* to, const char* from) {
    Decoder decoder = decoder_for(from);
    if (!decoder || std::string_view(to) != "UTF-8") {
        errno = EINVAL;
        return reinterpret_cast<iconv_t>(-1);  // NOLINT(performance-no-int-to-ptr): as POSIX has it.
    }
    return new Decoder(std::move(decoder));
}

std::size_t convert(iconv_t converter, char** from, std::size_t* left, char** to, std::size_t* room) {
    const Decoder& decode = *static_cast<const Decoder*>(converter);
    while (from != nullptr && *left > 0) {
        const std::optional<Decoded> decoded = decode({*from, *left});
        const std::string bytes = decoded ? in_utf8(decoded->character) : "";
        if (!decoded || bytes.size() > *room) {
            errno = decoded ? E2BIG : EILSEQ;
            return static_cast<std::size_t>(-1);
        }
        *from += decoded->length;
        *left -= decoded->length;
        *to += bytes.copy(*to, bytes.size());
        *room -= bytes.size();
    }
    return 0;
}

int close_converter(iconv_t converter) {
    delete static_cast<Decoder*>(converter);
    return 0;
}

}  // namespace judge::static_libc
