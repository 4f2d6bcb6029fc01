#include "judge/submission/labels.hpp"

#include <algorithm>
#include <span>

#include "judge/base/units.hpp"
#include "judge/base/words.hpp"
#include "judge/submission/prompts.hpp"

namespace judge {
namespace {

using Tokens = std::span<const Token>;

bool prints(const Token& token) {
    return token.kind == Token::Kind::name &&
           is_one_of(lowercase(token.text),
                     "print printf println puts cout write writeln writeline log echo");
}

/// Also a helper of the student's own, such as readMark.
bool may_read(const Token& token) {
    const std::string name = lowercase(token.text);
    const auto has = [&](const char* part) { return contains(name, part); };
    return token.kind == Token::Kind::name &&
           (name == "cin" || has("read") || has("scan") || has("input") || has("next") || has("ask") ||
            name.starts_with("get") || has("gets"));
}

bool ends_statement(const Token& token) {
    return token.kind == Token::Kind::statement_end || is_one_of(token.text, "; { }");
}

bool is_printed(Tokens tokens, std::size_t at) {
    while (at > 0 && !ends_statement(tokens[at]) && !prints(tokens[at])) {
        --at;
    }
    return prints(tokens[at]);
}

/// As in "Sum: " + total, or print("Sum:", total).
bool is_followed_by_value(Tokens tokens, std::size_t at) {
    if (at + 2 >= tokens.size()) {
        return false;
    }
    const std::string_view joint = tokens[at + 1].text;
    const Token& value = tokens[at + 2];
    // The arguments of a format fill its placeholders.
    const bool is_format =
        tokens[at].kind == Token::Kind::quoted && pieces_of_literal(tokens[at].text).size() > 1;
    const bool is_joined = is_one_of(joint, "+ <<") ||
                           (tokens[at].kind == Token::Kind::quoted && joint == ".") ||
                           (joint == "," && at >= 2 && prints(tokens[at - 2]) && !is_format);
    return is_joined && !is_one_of(value.text, "std endl flush end sep format") &&
           (value.kind == Token::Kind::quoted ? has_a_word(pieces_of_literal(value.text).front())
                                              : value.kind == Token::Kind::name || value.text == "(");
}

/// Whether more is printed before anything is read. A new function ends the search.
bool is_followed_by_output(Tokens tokens, std::size_t at) {
    const Tokens rest = tokens.subspan(at + 1);
    const auto next = std::ranges::find_if(rest, [](const Token& token) {
        return prints(token) || may_read(token) ||
               is_one_of(token.text, "def void return static func fn function");
    });
    return is_printed(tokens, at) && next != rest.end() && prints(*next);
}

/// As in LABEL = "Sum: ", and later LABEL + total.
bool is_constant_before_value(Tokens tokens, std::size_t at) {
    if (at < 2 || tokens[at - 1].text != "=") {
        return false;
    }
    for (std::size_t use = 0; use < tokens.size(); ++use) {
        if (tokens[use].text == tokens[at - 2].text && is_followed_by_value(tokens, use)) {
            return true;
        }
    }
    return false;
}

}  // namespace

bool has_a_word(std::string_view text) {
    return std::ranges::any_of(text, [](char c) { return is_letter(c) || (c & 0x80) != 0; });
}

void Labels::add(const std::vector<Token>& tokens) {
    std::string joined;  // The strings of one expression, as in "Student " + number + ": ".
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (ends_statement(tokens[at]) ||
            (tokens[at].text == "," && !joined.empty() && !is_printed(tokens, at))) {
            joined.clear();
        } else if (tokens[at].kind == Token::Kind::quoted) {
            const std::vector<std::string> lines =
                split(joined + join(pieces_of_literal(tokens[at].text), {&gap, 1}) + "\n", '\n');
            const bool goes_on = is_followed_by_value(tokens, at) || is_followed_by_output(tokens, at) ||
                                 is_constant_before_value(tokens, at);
            for (const std::string& line : lines) {
                add_those_in(line, goes_on && &line == &lines.back());
            }
            joined = is_followed_by_value(tokens, at) ? lines.back().substr(0, kilobytes(1).count) + gap : "";
        }
    }
}

/// A label ends where a question would, or before a value, if more follows on its line.
void Labels::add_those_in(const std::string& line, bool goes_on) {
    constexpr std::size_t longest = 200;
    for (std::size_t length = 1; length <= std::min(line.size(), longest); ++length) {
        const std::string start(trim(line.substr(0, length)));
        const std::size_t more = line.find_first_not_of(" \t:?>=", length);
        const bool ends_here = more == std::string::npos ? goes_on && length == line.size()
                                                         : awaits_a_reply(start) || line[length] == gap;
        if (ends_here && has_a_word(start)) {
            std::vector<std::string> pieces = split(start, gap);
            std::ranges::transform(pieces, pieces.begin(),
                                   [](const std::string& piece) { return std::string(trim(piece)); });
            std::erase(pieces, "");
            labels_.insert(std::move(pieces));
        }
    }
}

bool Labels::end(std::string_view text) const {
    return std::ranges::any_of(labels_, [&](const std::vector<std::string>& pieces) {
        std::size_t at = 0;
        return text.ends_with(pieces.back()) && std::ranges::all_of(pieces, [&](const std::string& piece) {
                   at = text.find(piece, at);
                   return at != std::string_view::npos;
               });
    });
}

}  // namespace judge
