#include "judge/submission/java_source.hpp"

#include <algorithm>
#include <vector>

#include "judge/base/words.hpp"
#include "judge/languages/tokens.hpp"

namespace judge {
namespace {

bool declares_type(std::string_view token) {
    return token == "class" || token == "interface" || token == "enum" || token == "record";
}

bool has_only_modern_main(const std::vector<Token>& tokens) {
    bool has_main = false;
    int modifiers = 0;
    for (std::size_t at = 0; at + 3 < tokens.size(); ++at) {
        modifiers = is_one_of(tokens[at].text, "; { }") ? 0 : modifiers;
        modifiers += is_one_of(tokens[at].text, "public static") ? 1 : 0;
        if (tokens[at].text == "void" && tokens[at + 1].text == "main" && tokens[at + 2].text == "(") {
            if (modifiers == 2 && tokens[at + 3].text != ")") {
                return false;
            }
            has_main = true;
        }
    }
    return has_main;
}

/// Follows the declarations of one file, a token at a time.
class Outline {
public:
    void take(std::string_view previous, std::string_view token, const Token& next) {
        if (in_package_) {
            in_package_ = token != ";";
            package_ += in_package_ ? token : ".";
            names_.package += in_package_ ? token : "";
        } else if (token == "package" && scopes_.empty()) {
            in_package_ = true;
        } else if (token == "public" && scopes_.empty()) {
            is_public_ = true;
        } else if (declares_type(token) && previous != "." && next.kind == Token::Kind::name &&
                   opening_.empty()) {
            declare(next.text);
        } else if (token == "main" && previous == "void" && next.text == "(") {
            note_main();
        } else if (token == "{" || token == "}" || token == ";") {
            punctuate(token);
        }
    }

    [[nodiscard]] const JavaNames& names() const { return names_; }

private:
    void declare(std::string_view name) {
        opening_ = name;
        if (scopes_.empty()) {
            names_.types.emplace_back(name);
        }
        if (scopes_.empty() && is_public_ && names_.public_type.empty()) {
            names_.public_type = name;
        }
        is_public_ = false;
    }

    void note_main() {
        if (!scopes_.empty() && std::ranges::none_of(scopes_, &std::string::empty)) {
            const std::string name = package_ + join(scopes_, "$");
            if (std::ranges::count(names_.main_classes, name) == 0) {
                names_.main_classes.push_back(name);
            }
        }
    }

    void punctuate(std::string_view token) {
        if (token == "{") {
            scopes_.push_back(opening_);
        } else if (token == "}" && !scopes_.empty()) {
            scopes_.pop_back();
        }
        opening_.clear();
    }

    JavaNames names_;
    std::string package_;
    std::vector<std::string> scopes_;  ///< For each open brace, its type's name or nothing.
    std::string opening_;              ///< The type whose brace comes next.
    bool in_package_ = false;
    bool is_public_ = false;
};

}  // namespace

JavaNames find_java_names(std::string_view source) {
    const std::vector<Token> tokens = tokenize(source, Syntax::braces);
    Outline outline;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        outline.take(i > 0 ? tokens[i - 1].text : "", tokens[i].text,
                     i + 1 < tokens.size() ? tokens[i + 1] : Token());
    }
    JavaNames names = outline.names();
    names.has_modern_main = has_only_modern_main(tokens);
    return names;
}

}  // namespace judge
