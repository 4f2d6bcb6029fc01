#include "judge/submission/banned.hpp"

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/pattern.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

/// With the tokens between the braces of Python's f-strings.
std::vector<Token> code_tokens(std::string_view source, Syntax syntax) {
    std::vector<Token> tokens;
    for (const Token& token : tokenize(source, syntax)) {
        tokens.push_back(token);
        const std::string prefix = lowercase(token.text.substr(0, token.text.find_first_of("\"'")));
        if (token.kind != Token::Kind::quoted || syntax != Syntax::python || !contains(prefix, "f")) {
            continue;
        }
        for (std::string_view rest = token.text; contains(rest, "{");) {
            rest.remove_prefix(rest.find('{') + 1);
            if (rest.starts_with('{')) {
                rest.remove_prefix(1);
            } else {
                std::ranges::copy(tokenize(rest.substr(0, rest.find_first_of("{}")), syntax),
                                  std::back_inserter(tokens));
            }
        }
    }
    return tokens;
}

/// From 0; nothing if the word is not used.
std::optional<std::size_t> line_with_word(const std::string& word, std::string_view source, Syntax syntax) {
    std::vector<Token> wanted = tokenize(word, syntax);
    std::erase_if(wanted, [](const Token& token) { return token.kind == Token::Kind::statement_end; });
    const std::vector<Token> tokens = code_tokens(source, syntax);
    const auto found = std::ranges::search(tokens, wanted, {}, &Token::text, &Token::text);
    if (found.empty()) {
        return std::nullopt;
    }
    return std::ranges::count(
        source.substr(0, static_cast<std::size_t>(found.front().text.data() - source.data())), '\n');
}

/// The same source with its comments, and in Python its strings of several words, blanked out. Lines keep
/// their numbers.
std::string only_code(std::string_view source, Syntax syntax) {
    std::string code(source.size(), ' ');
    for (const Token& token : tokenize(source, syntax)) {
        if (token.kind != Token::Kind::quoted || syntax != Syntax::python || !contains(token.text, " ")) {
            token.text.copy(&code[static_cast<std::size_t>(token.text.data() - source.data())],
                            token.text.size());
        }
    }
    for (std::size_t at = 0; at < source.size(); ++at) {
        code[at] = source[at] == '\n' ? '\n' : code[at];
    }
    return code;
}

std::optional<std::size_t> line_with_import(const std::string& name, std::string_view source,
                                            const Language& language) {
    std::string quoted;
    for (const char c : name) {
        quoted += is_letter(c) || is_digit(c) || c == '_' || !is_ascii({&c, 1}) ? std::string(1, c)
                                                                                : std::string{'\\', c};
    }
    const Pattern use(replace_all(
        language.naming == Naming::c
            ? R"(^\s*#\s*include\s*[<"]NAME(\.h)?[>"])"
            : R"((^|[;:])\s*(from\s+NAME\b|import\s+(static\s+|([\w.]+(\s+as\s+\w+)?\s*,\s*)*)NAME\b))"
              R"(|(\bfrom|\b(require|import|__import__|import_module)\s*\()\s*["'](node:)?NAME["'./])",
        "NAME", quoted));
    // The tokens leave out the lines for the preprocessor.
    const std::vector<std::string> lines = split(
        language.naming == Naming::c ? std::string(source) : only_code(source, language.syntax()), '\n');
    const std::string uncommented = without_comments(source, language.syntax());
    const auto found = std::ranges::find_if(lines, [&](const std::string& line) { return use.is_in(line); });
    if (found == lines.end() || !use.is_in(uncommented)) {
        return std::nullopt;
    }
    return found - lines.begin();
}

}  // namespace

std::optional<BannedUse> find_banned(const Banned& banned, const Program& program, const Language& language) {
    for (const ProgramFile& file : program.files) {
        if (file.is_from_problem || (file.is_not_compiled && language.naming != Naming::c)) {
            continue;
        }
        const auto use_at = [&](const std::string& what, std::size_t line) {
            return BannedUse{
                .what = what,
                .file = file.own_name,
                .line = static_cast<int>(line + 1),
                .code = std::string(trim(split(file.contents, '\n')[line]).substr(0, kilobytes(1).count))};
        };
        for (const std::string& word : banned.words) {
            if (const auto line = line_with_word(word, file.contents, language.syntax())) {
                return use_at(word, *line);
            }
        }
        for (const std::string& name : banned.imports) {
            if (const auto line = line_with_import(name, file.contents, language)) {
                return use_at(name, *line);
            }
        }
    }
    return std::nullopt;
}

}  // namespace judge
