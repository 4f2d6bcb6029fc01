#include "judge/languages/tokens.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "judge/base/words.hpp"

namespace judge {
namespace {

using Kind = Token::Kind;

constexpr std::array<std::string_view, 30> long_symbols = {
    "<<=", ">>=", "<=>", "...", "//=", "**=", "<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=",
    "-=",  "*=",  "/=",  "%=",  "&=",  "|=",  "^=", "<<", ">>", "->", "::", "//", "**", ":=", "@="};

constexpr std::array<std::string_view, 14> quote_prefixes = {"r",  "b", "f",  "u",  "rb",  "br", "fr",
                                                             "rf", "l", "u8", "lr", "u8r", "ur", ""};

bool is_name_part(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || c == '$' || static_cast<unsigned char>(c) >= 0x80;
}

/// The length up to and including `closer`, which is looked for after `opener_length` bytes.
std::size_t length_through(std::string_view text, std::size_t opener_length, std::string_view closer,
                           bool escapes) {
    for (std::size_t at = opener_length; at < text.size(); at += escapes && text[at] == '\\' ? 2 : 1) {
        if (text.substr(at).starts_with(closer)) {
            return at + closer.size();
        }
    }
    return text.size();
}

/// The length of the whitespace or comment that `text` starts with, or 0.
std::size_t length_to_ignore(std::string_view text, Syntax syntax) {
    const bool has_braces = syntax == Syntax::braces;
    if ((text.starts_with('#') && !(has_braces && trim(text.substr(1)).starts_with("define"))) ||
        (has_braces && text.starts_with("//"))) {
        return std::min(text.find('\n'), text.size());
    }
    if (has_braces && text.starts_with("/*")) {
        return length_through(text, 2, "*/", false);
    }
    if (text.starts_with('\\')) {
        return length_through(text, 1, "\n", false);
    }
    return is_whitespace(text.front()) ? 1 : 0;
}

/// The length of the literal whose quote comes after `prefix`, or 0.
std::size_t quoted_length(std::string_view text, std::string_view prefix, Syntax syntax) {
    const std::string_view rest = text.substr(prefix.size());
    if (std::ranges::count(quote_prefixes, lowercase(prefix)) == 0) {
        return 0;
    }
    if (syntax == Syntax::braces && prefix.ends_with('R') && rest.starts_with('"')) {
        const std::string closer = ")" + std::string(rest.substr(1, rest.find('(') - 1)) + '"';
        return length_through(text, prefix.size() + 1, closer, false);
    }
    for (const std::string_view quote : {R"(""")", "'''", R"(")", "'"}) {
        if (rest.starts_with(quote)) {
            return length_through(text, prefix.size() + quote.size(), quote, true);
        }
    }
    return 0;
}

std::size_t number_length(std::string_view text) {
    std::size_t length = 1;
    for (; length < text.size(); ++length) {
        const char c = text[length];
        const bool is_exponent_sign =
            (c == '-' || c == '+') && (text[length - 1] == 'e' || text[length - 1] == 'E');
        const bool is_separator = c == '\'' && length + 1 < text.size() && is_digit(text[length + 1]);
        if (!is_name_part(c) && c != '.' && !is_exponent_sign && !is_separator) {
            break;
        }
    }
    return length;
}

Token first_token(std::string_view text, Syntax syntax) {
    if (is_digit(text.front())) {
        return {.kind = Kind::number, .text = text.substr(0, number_length(text))};
    }
    const std::string_view name(text.begin(), std::ranges::find_if_not(text, is_name_part));
    if (const std::size_t length = quoted_length(text, name, syntax); length > 0) {
        return {.kind = Kind::quoted, .text = text.substr(0, length)};
    }
    if (!name.empty()) {
        return {.kind = Kind::name, .text = name};
    }
    const auto* symbol =
        std::ranges::find_if(long_symbols, [&](std::string_view known) { return text.starts_with(known); });
    return {.kind = Kind::symbol, .text = text.substr(0, symbol == long_symbols.end() ? 1 : symbol->size())};
}

}  // namespace

std::vector<Token> tokenize(std::string_view source, Syntax syntax) {
    std::vector<Token> tokens;
    int open_brackets = 0;
    while (!source.empty()) {
        if (syntax == Syntax::python && source.front() == '\n' && open_brackets == 0) {
            tokens.push_back({.kind = Kind::statement_end, .text = source.substr(0, 1)});
        }
        std::size_t length = length_to_ignore(source, syntax);
        if (length == 0) {
            const std::string_view text = tokens.emplace_back(first_token(source, syntax)).text;
            open_brackets += text == "(" || text == "[" || text == "{" ? 1 : 0;
            open_brackets -= text == ")" || text == "]" || text == "}" ? 1 : 0;
            length = text.size();
        }
        source.remove_prefix(length);
    }
    return tokens;
}

std::string without_comments(std::string_view source, Syntax syntax) {
    std::string code;
    while (!source.empty()) {
        const bool is_comment = syntax == Syntax::python
                                    ? source.starts_with('#')
                                    : source.starts_with("//") || source.starts_with("/*");
        const std::size_t length =
            is_comment ? length_to_ignore(source, syntax) : first_token(source, syntax).text.size();
        code += is_comment ? " " : source.substr(0, length);
        source.remove_prefix(length);
    }
    return code;
}

std::string with_name_replaced(std::string_view source, Syntax syntax, std::string_view from,
                               std::string_view to) {
    std::string result;
    const char* copied = source.data();
    for (const Token& token : tokenize(source, syntax)) {
        if (token.text == from) {
            result.append(copied, token.text.begin()).append(to);
            copied = token.text.end();
        }
    }
    return result.append(copied, source.end());
}

std::string_view inside_of(std::string_view literal) {
    const std::string_view quoted = literal.substr(literal.find_first_of("\"'"));
    const std::size_t quotes =
        quoted.size() >= 6 && quoted.starts_with(std::string(3, quoted.front())) ? 3 : 1;
    return quoted.substr(quotes, std::max(quoted.size(), 2 * quotes) - (2 * quotes));
}

}  // namespace judge
