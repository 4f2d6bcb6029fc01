#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// `braces` fits C, C++ and Java.
enum class Syntax : std::uint8_t { braces, python };

struct Token {
    /// `quoted` is a string or a character, with its prefix and quotes. Only Python has `statement_end`.
    enum class Kind : std::uint8_t { name, number, quoted, symbol, statement_end };

    Kind kind = Kind::symbol;
    std::string_view text;  ///< A part of the source.
};

/// Leaves out whitespace, comments, and preprocessor lines other than #define. Takes any bytes.
std::vector<Token> tokenize(std::string_view source, Syntax syntax);

/// Keeps all else as it is, preprocessor lines too.
std::string without_comments(std::string_view source, Syntax syntax);

/// Changes a name wherever it is a token, so not in comments or strings.
std::string with_name_replaced(std::string_view source, Syntax syntax, std::string_view from,
                               std::string_view to);

/// What stands between a quoted token's quotes, as it is written.
std::string_view inside_of(std::string_view literal);

}  // namespace judge
