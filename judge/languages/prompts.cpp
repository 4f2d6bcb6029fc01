#include "judge/languages/prompts.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "judge/base/words.hpp"
#include "judge/languages/tokens.hpp"

namespace judge {
namespace {

using Statement = std::span<const Token>;

/// Stands for what is only known when the program runs.
constexpr char gap = '\0';

constexpr std::string_view asking_words =
    "enter input type give please press choose geef voer typ druk gib bitte entrez ingrese";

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
    const std::size_t opening = literal.find_first_of("\"'");
    const std::size_t start = std::min(literal.find_first_not_of(literal[opening], opening), literal.size());
    const std::size_t end = literal.find_last_not_of(literal[opening]) + 1;
    std::string text;
    for (std::size_t at = start; at < end; ++at) {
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
        if (token.kind == Token::Kind::quoted) {
            text += (text.empty() ? "" : std::string(1, gap)) + text_of(token.text);
        }
    }
    return text;
}

bool has_asking_word(const std::string& text) {
    return contains(text, "输入") ||
           std::ranges::any_of(split_words(lowercase(text)),
                               [](const std::string& word) { return is_one_of(word, asking_words); });
}

bool awaits_a_reply(std::string_view text) {
    text = trim(text);
    return text.ends_with("：") || text.ends_with("？") ||
           (!text.empty() && contains(":?>=", text.substr(text.size() - 1)));
}

void add_lines(const std::string& text, std::vector<Prompt>& prompts) {
    for (const std::string& line : split(text, '\n')) {
        Prompt prompt{.pieces = split(line, gap)};
        std::erase(prompt.pieces, "");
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

void add_asked(Statement statement, std::vector<Prompt>& prompts) {
    for (std::size_t at = 0; at + 2 < statement.size(); ++at) {
        if (is_one_of(statement[at].text, "input question") && statement[at + 1].text == "(") {
            std::size_t end = at + 2;
            for (int open = 1; end < statement.size() && open > 0; ++end) {
                open += (statement[end].text == "(" ? 1 : 0) - (statement[end].text == ")" ? 1 : 0);
            }
            add_lines(text_of(statement.subspan(at, end - at)), prompts);
        }
    }
}

}  // namespace

std::size_t Prompt::length_in(std::string_view line) const {
    constexpr std::size_t longest_gap = 12;
    std::size_t length = 0;
    for (const std::string& piece : pieces) {
        const std::size_t skipped =
            line.substr(length, (length == 0 ? 0 : longest_gap) + piece.size()).find(piece);
        if (skipped == std::string_view::npos) {
            return 0;
        }
        length += skipped + piece.size();
    }
    return length;
}

bool Prompt::starts_a_line_of(std::string_view text) const {
    return std::ranges::any_of(split(text, '\n'),
                               [&](const std::string& line) { return length_in(line + " ") > 0; });
}

std::vector<Prompt> find_prompts(const Program& program, const Language& language) {
    // Declarations and a flush may come between the question and the read.
    constexpr std::size_t reach = 4;
    const Syntax syntax = language.naming == Naming::python ? Syntax::python : Syntax::braces;
    std::vector<Prompt> prompts;
    for (const ProgramFile& file : program.files) {
        const std::vector<Token> tokens = tokenize(file.contents, syntax);
        const std::vector<Statement> statements = statements_in(tokens, syntax);
        for (std::size_t at = 0; at < statements.size(); ++at) {
            add_asked(statements[at], prompts);
            const auto following =
                std::span(statements).subspan(at + 1, std::min(reach, statements.size() - at - 1));
            const auto next = std::ranges::find_if(
                following, [](Statement other) { return reads(other) || prints(other); });
            const bool leads_to_a_read = prints(statements[at]) && next != following.end() && reads(*next);
            const std::string text = text_of(statements[at]);
            if (leads_to_a_read ? has_asking_word(text) || awaits_a_reply(text)
                                : has_asking_word(text) && awaits_a_reply(text)) {
                add_lines(text, prompts);
            }
        }
    }
    return prompts;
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
