#include "judge/languages/java_source.hpp"

#include <algorithm>
#include <vector>

#include "judge/base/words.hpp"

namespace judge {
namespace {

bool is_name_part(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || c == '$' || static_cast<unsigned char>(c) >= 0x80;
}

/// The length up to and including `closer`, which is sought after `opener_length` bytes.
std::size_t length_through(std::string_view text, std::size_t opener_length, std::string_view closer,
                           bool escapes) {
    for (std::size_t at = opener_length; at < text.size(); at += escapes && text[at] == '\\' ? 2 : 1) {
        if (text.substr(at).starts_with(closer)) {
            return at + closer.size();
        }
    }
    return text.size();
}

/// The length of the whitespace, comment or literal that `text` starts with, or 0.
std::size_t length_to_ignore(std::string_view text) {
    if (text.starts_with("//")) {
        return length_through(text, 2, "\n", false);
    }
    if (text.starts_with("/*")) {
        return length_through(text, 2, "*/", false);
    }
    for (const std::string_view quote : {R"(""")", R"(")", "'"}) {
        if (text.starts_with(quote)) {
            return length_through(text, quote.size(), quote, true);
        }
    }
    return is_whitespace(text.front()) ? 1 : 0;
}

std::vector<std::string_view> tokens_of(std::string_view text) {
    std::vector<std::string_view> tokens;
    while (!text.empty()) {
        std::size_t length = length_to_ignore(text);
        if (length == 0) {
            length = std::max<std::size_t>(1, std::ranges::find_if_not(text, is_name_part) - text.begin());
            tokens.push_back(text.substr(0, length));
        }
        text.remove_prefix(length);
    }
    return tokens;
}

bool declares_type(std::string_view token) {
    return token == "class" || token == "interface" || token == "enum" || token == "record";
}

/// Follows the declarations of one file, a token at a time.
class Outline {
public:
    void take(std::string_view previous, std::string_view token, std::string_view next) {
        if (in_package_) {
            in_package_ = token != ";";
            package_ += in_package_ ? token : ".";
        } else if (token == "package" && scopes_.empty()) {
            in_package_ = true;
        } else if (token == "public" && scopes_.empty()) {
            is_public_ = true;
        } else if (declares_type(token) && previous != "." && !next.empty() && is_name_part(next.front()) &&
                   opening_.empty()) {
            declare(next);
        } else if (token == "main" && previous == "void" && next == "(") {
            note_main();
        } else if (token == "{" || token == "}" || token == ";") {
            punctuate(token);
        }
    }

    [[nodiscard]] const JavaNames& names() const { return names_; }

private:
    void declare(std::string_view name) {
        opening_ = name;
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
    const std::vector<std::string_view> tokens = tokens_of(source);
    Outline outline;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        outline.take(i > 0 ? tokens[i - 1] : "", tokens[i], i + 1 < tokens.size() ? tokens[i + 1] : "");
    }
    return outline.names();
}

}  // namespace judge
