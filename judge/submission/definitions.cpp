#include "judge/submission/definitions.hpp"

#include <algorithm>
#include <cctype>

#include "judge/base/words.hpp"

namespace judge {

std::set<std::string> defined_names(std::string_view source, Syntax syntax) {
    const std::vector<Token> tokens = tokenize(source, syntax);
    const auto text_at = [&](std::size_t at) { return at < tokens.size() ? tokens[at].text : ";"; };
    std::set<std::string> names;
    std::vector<std::size_t> open_brackets;
    int braces = 0;
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        const std::string_view text = tokens[at].text;
        braces += (text == "{" ? 1 : 0) - (text == "}" ? 1 : 0);
        const bool follows_keyword =
            is_one_of(text_at(at - 1), "def function class interface enum record")
                ? text_at(at + 1) != ";"
                : is_one_of(text_at(at - 1), braces == 0 ? "struct const let var" : "struct") &&
                      is_one_of(text_at(at + 1), "{ : =");
        if (tokens[at].kind == Token::Kind::name && follows_keyword) {
            names.emplace(text);
        } else if (text == "(") {
            open_brackets.push_back(at);
        } else if (text == ")" && !open_brackets.empty()) {
            const Token& before = tokens[open_brackets.back() - 1];
            open_brackets.pop_back();
            if (before.kind == Token::Kind::name &&
                !is_one_of(before.text, "if for while switch catch try synchronized") &&
                is_one_of(text_at(at + 1), "{ const noexcept throws")) {
                names.emplace(before.text);
            }
        }
    }
    return names;
}

void add_names_in(std::string_view code, Syntax syntax, std::set<std::string>& names) {
    for (const Token& token : tokenize(code, syntax)) {
        if (token.kind == Token::Kind::name) {
            names.emplace(token.text);
        }
    }
}

std::size_t count_defined(const std::set<std::string>& names, std::string_view source, Syntax syntax) {
    return static_cast<std::size_t>(std::ranges::count_if(
        defined_names(source, syntax),
        [&](const std::string& name) { return name != "main" && names.contains(name); }));
}

std::string in_camel_case(std::string name) {
    for (std::size_t at = name.find('_', 1); at != std::string::npos && at + 1 < name.size();
         at = name.find('_', at + 1)) {
        name.replace(at, 2, 1, static_cast<char>(std::toupper(static_cast<unsigned char>(name[at + 1]))));
    }
    return name;
}

}  // namespace judge
