#include "judge/submission/prompts.hpp"

#include <algorithm>
#include <ranges>
#include <span>
#include <utility>

#include "judge/base/words.hpp"
#include "judge/languages/tokens.hpp"

namespace judge {
namespace {

using Statement = std::span<const Token>;

constexpr std::string_view asking_words =
    "enter input type give tell please press choose geef voer typ druk gib bitte entrez ingrese ingresa "
    "introduce introduzca inserisci digite podaj zadej masukkan";

bool mentions(Statement statement, std::string_view names) {
    return std::ranges::any_of(statement, [&](const Token& token) {
        return token.kind == Token::Kind::name && is_one_of(token.text, names);
    });
}

bool prints(Statement statement) {
    return mentions(statement, "printf puts fputs cout print println write log");
}

bool reads(Statement statement) {
    return mentions(
        statement,
        "scanf fscanf cin getline fgets gets getchar input stdin readline readLine read_line next nextLine "
        "nextInt nextLong nextDouble nextFloat");
}

/// What a literal prints, with a gap for each placeholder.
std::string text_of(std::string_view literal) {
    literal = inside_of(literal);
    const std::size_t end = literal.size();
    std::string text;
    for (std::size_t at = 0; at < end; ++at) {
        const char c = literal[at];
        const std::size_t close =
            c == '%' ? literal.find_first_not_of("0123456789.lz", at + 1) : literal.find('}', at);
        if (c == '\\' && at + 1 < end) {
            const std::size_t known = std::string_view("nt").find(literal[++at]);
            text += known == std::string_view::npos ? literal[at] : "\n\t"[known];
        } else if ((c == '{' || c == '%') && close < end && (c == '{' || is_letter(literal[close]))) {
            text += c == '%' && literal[close] == 'n' ? '\n' : gap;
            at = close;
        } else {
            text += c;
        }
    }
    return text;
}

std::string text_of(Statement statement) {
    std::string text;
    for (const Token& token : statement) {
        if (token.kind == Token::Kind::quoted && !inside_of(token.text).empty()) {
            text += (text.empty() ? "" : std::string(1, gap)) + text_of(token.text);
        }
    }
    return text;
}

/// As a label's does: print("Sum:", total).
bool ends_in_a_value(Statement statement, const std::string& text) {
    const auto last_literal =
        std::ranges::find(statement.rbegin(), statement.rend(), Token::Kind::quoted, &Token::kind);
    const auto is_value = [](const Token& token) {
        return token.kind != Token::Kind::symbol && !is_one_of(token.text, "std endl flush stdout True");
    };
    const auto first_literal = std::ranges::find(statement, Token::Kind::quoted, &Token::kind);
    const bool is_a_format =
        first_literal != statement.end() && contains(text_of(first_literal->text), {&gap, 1});
    return is_a_format ? trim(text).ends_with(gap) : std::any_of(statement.rbegin(), last_literal, is_value);
}

bool ends_its_line(Statement statement, const std::string& text, Syntax syntax) {
    return text.ends_with('\n') || mentions(statement, "puts println log endl") ||
           (syntax == Syntax::python && mentions(statement, "print") && !mentions(statement, "end"));
}

/// Each line becomes a copy of `kind`.
void add_lines(const std::string& text, const Prompt& kind, std::vector<Prompt>& prompts) {
    for (const std::string& line : split(text, '\n')) {
        Prompt prompt = kind;
        prompt.pieces = split(line, gap);
        std::erase(prompt.pieces, "");
        prompt.starts_with_count = line.starts_with(gap);
        prompt.ends_with_count = line.ends_with(gap);
        if (!prompt.pieces.empty() && !trim(prompt.pieces.front()).empty()) {
            prompts.push_back(std::move(prompt));
        }
    }
}

std::vector<Statement> statements_in(const std::vector<Token>& tokens, Syntax syntax) {
    std::vector<Statement> statements;
    auto start = tokens.begin();
    for (auto at = start; at != tokens.end(); ++at) {
        if (at->kind == Token::Kind::statement_end ||
            is_one_of(at->text, syntax == Syntax::python ? ";" : "; { }")) {
            statements.emplace_back(std::exchange(start, at + 1), at);
        }
    }
    statements.emplace_back(start, tokens.end());
    std::erase_if(statements, [](Statement statement) { return statement.empty(); });
    return statements;
}

/// The functions that a file defines, and that read: they may well be given a prompt.
std::string askers_in(const std::vector<Statement>& statements) {
    constexpr std::size_t reach = 3;
    std::string names = "input question";
    for (std::size_t at = 0; at < statements.size(); ++at) {
        const Statement header = statements[at];
        const auto open = std::ranges::find(header, "(", &Token::text);
        const bool defines = open != header.end() && open - header.begin() >= 2 &&
                             (open - 1)->kind == Token::Kind::name && (open - 2)->kind == Token::Kind::name &&
                             !mentions({header.begin(), open}, "if while for return else new main");
        if (defines &&
            std::ranges::any_of(
                std::span(statements).subspan(at, std::min(reach + 1, statements.size() - at)), reads)) {
            names.append(" ").append((open - 1)->text);
        }
    }
    return names;
}

void add_asked(Statement statement, const std::string& askers, std::vector<Prompt>& prompts) {
    for (std::size_t at = 0; at + 2 < statement.size(); ++at) {
        if (is_one_of(statement[at].text, askers) && statement[at + 1].text == "(") {
            std::size_t end = at + 2;
            for (int open = 1; end < statement.size() && open > 0; ++end) {
                open += (statement[end].text == "(" ? 1 : 0) - (statement[end].text == ")" ? 1 : 0);
            }
            add_lines(text_of(statement.subspan(at, end - at)),
                      {.is_argument = is_one_of(statement[at].text, "input question")}, prompts);
        }
    }
}

}  // namespace

std::size_t Prompt::length_in(std::string_view line) const {
    constexpr std::size_t longest_gap = 12;
    std::size_t length = starts_with_count ? std::min(line.find_first_not_of("0123456789"), line.size()) : 0;
    for (const std::string& piece : pieces) {
        const std::size_t skipped =
            line.substr(length, (&piece == pieces.data() ? 0 : longest_gap) + piece.size()).find(piece);
        if (skipped == std::string_view::npos) {
            return 0;
        }
        length += skipped + piece.size();
    }
    // One digit only, as the answer may follow at once.
    return length + (ends_with_count && length < line.size() && is_digit(line[length]) ? 1 : 0);
}

bool Prompt::starts_a_line_of(std::string_view text) const {
    return std::ranges::any_of(split(text, '\n'),
                               [&](const std::string& line) { return length_in(line + " ") > 0; });
}

std::vector<Prompt> find_prompts(const Program& program, const Language& language) {
    // Declarations and a flush may come between the question and the read.
    constexpr std::size_t reach = 4;
    const Syntax syntax = language.syntax();
    std::vector<Prompt> prompts;
    for (const ProgramFile& file : program.files) {
        const std::vector<Token> tokens = tokenize(file.contents, syntax);
        const std::vector<Statement> statements = statements_in(tokens, syntax);
        const std::string askers = askers_in(statements);
        // From the back, since one prompt may lead to another.
        std::size_t distance = reach + 1;
        for (const Statement statement : std::views::reverse(statements)) {
            add_asked(statement, askers, prompts);
            const std::string text = text_of(statement);
            const bool is_request = opens_with_a_request(text);
            const bool is_data = awaits_a_reply(text) && !ends_in_a_value(statement, text);
            const bool is_prompt =
                prints(statement) && distance <= reach ? is_request || is_data : is_request && is_data;
            if (is_prompt) {
                add_lines(text, {.may_be_heading = !is_request && ends_its_line(statement, text, syntax)},
                          prompts);
            }
            distance = prints(statement) && !is_prompt ? reach + 1 : distance + 1;
            distance = reads(statement) ? 1 : distance;
        }
    }
    return prompts;
}

std::vector<std::string> pieces_of_literal(std::string_view literal) {
    // Ruby and the shells put a mark before a placeholder, or have no braces.
    std::string text = text_of(literal);
    for (const char* mark : {"#", "$"}) {
        text = replace_all(text, mark + std::string(1, gap), {&gap, 1});
    }
    return split(replace_all(text, " $", std::string(" ") + gap) + gap, gap);
}

bool opens_with_a_request(const std::string& text) {
    const std::vector<std::string> words = split_words(replace_all(lowercase(text), ":", " "));
    return !words.empty() && (is_one_of(words.front(), asking_words) || words.front().starts_with("请") ||
                              words.front().starts_with("输入"));
}

bool awaits_a_reply(std::string_view text) {
    text = trim(text);
    return text.ends_with("：") || text.ends_with("？") || text.ends_with("＞") ||
           (!text.empty() && contains(":?>=", text.substr(text.size() - 1)));
}

std::string without_prompts(std::string_view output, const std::vector<Prompt>& prompts) {
    std::string rest;
    while (!output.empty()) {
        const std::string_view whole = output.substr(0, std::min(output.find('\n'), output.size() - 1) + 1);
        std::string_view line = whole;
        for (std::size_t longest = 1; longest > 0; line.remove_prefix(longest)) {
            longest = 0;
            for (const Prompt& prompt : prompts) {
                longest = std::max(longest, prompt.length_in(line));
            }
        }
        rest += line.size() < whole.size() && trim(line).empty() ? "" : line;
        output.remove_prefix(whole.size());
    }
    return rest;
}

}  // namespace judge
