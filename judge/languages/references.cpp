#include "judge/languages/references.hpp"

#include "judge/base/words.hpp"
#include "judge/languages/tokens.hpp"

namespace judge {
namespace {

/// Whether `fits` holds for a line in which `word` stands.
bool has_line_with(std::string_view text, std::string_view word, const auto& fits) {
    const auto is_name_part = [&](std::size_t at) {
        return at < text.size() && (is_letter(text[at]) || is_digit(text[at]) || text[at] == '_');
    };
    for (std::size_t at = text.find(word); at != std::string_view::npos && !word.empty();
         at = text.find(word, at + 1)) {
        const std::size_t start = text.rfind('\n', at) + 1;
        if (!is_name_part(at - 1) && !is_name_part(at + word.size()) &&
            fits(trim(text.substr(start, at - start)))) {
            return true;
        }
    }
    return false;
}

}  // namespace

bool defines_main(const ProgramFile& file) {
    const std::vector<Token> tokens = tokenize(file.contents, Syntax::braces);
    int depth = 0;
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        depth += (tokens[at].text == "{" ? 1 : 0) - (tokens[at].text == "}" ? 1 : 0);
        if (depth == 0 && tokens[at].text == "main" && tokens[at + 1].text == "(" &&
            (at == 0 || tokens[at - 1].text != "::")) {
            return true;
        }
    }
    return false;
}

bool includes(const ProgramFile& file, const ProgramFile& other) {
    return has_line_with(
        file.contents, fs::path(other.name).filename().native(), [](std::string_view before) {
            return before.starts_with('#') && contains(before, "include") &&
                   (before.ends_with('"') || before.ends_with('/')) && !contains(before, "//");
        });
}

bool imports(const ProgramFile& file, const ProgramFile& other) {
    return has_line_with(file.contents, fs::path(other.name).stem().native(), [](std::string_view before) {
        const std::vector<std::string> words = split_words(before);
        return !words.empty() &&
               (is_one_of(words.front(), "import from export mod use") || before.starts_with("pub mod") ||
                before.starts_with("} from") || contains(before, "require("));
    });
}

}  // namespace judge
