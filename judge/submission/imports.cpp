#include "judge/submission/imports.hpp"

#include <algorithm>
#include <map>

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

bool is_inside_a_condition(std::string_view above) {
    int open = 0;
    for (const std::string& line : split(above, '\n')) {
        open += (trim(line).starts_with("#if") ? 1 : 0) - (trim(line).starts_with("#endif") ? 1 : 0);
    }
    return open > 0;
}

}  // namespace

bool defines_main(const ProgramFile& file) {
    const std::vector<Token> tokens = tokenize(file.contents, Syntax::braces);
    int depth = 0;
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        depth += (tokens[at].text == "{" ? 1 : 0) - (tokens[at].text == "}" ? 1 : 0);
        if (depth == 0 && tokens[at].text == "main" && tokens[at + 1].text == "(" &&
            (at == 0 || tokens[at - 1].text != "::") &&
            !is_inside_a_condition(
                std::string_view(file.contents).substr(0, tokens[at].text.data() - file.contents.data()))) {
            return true;
        }
    }
    return false;
}

std::vector<std::string> included_names(const ProgramFile& file) {
    std::vector<std::string> names;
    for (const std::string& line : split(file.contents, '\n')) {
        if (trim(line).starts_with('#') && contains(line, "include")) {
            if (const std::vector<std::string> parts = split(line, '"'); parts.size() > 1) {
                names.push_back(fs::path(parts[1]).filename());
            }
        }
    }
    return names;
}

bool imports(std::string_view source, const std::string& name) {
    return has_line_with(source, name, [](std::string_view before) {
        const std::vector<std::string> words = split_words(before);
        return !words.empty() &&
               (is_one_of(words.front(), "import from export mod use") || before.starts_with("pub mod") ||
                before.starts_with("} from") || contains(before, "require("));
    });
}

Uses uses_by_import(const std::vector<ProgramFile>& files) {
    Uses uses(files.size());
    for (std::size_t used = 0; used < files.size(); ++used) {
        const fs::path path = files[used].name;
        const bool stands_for_folder =
            is_one_of(path.stem().native(), "__init__ index mod") && path.has_parent_path();
        const std::string name = stands_for_folder ? path.parent_path().filename() : path.stem();
        for (std::size_t user = 0; user < files.size(); ++user) {
            if (user != used && imports(files[user].contents, name)) {
                uses[user].insert(used);
            }
        }
    }
    return uses;
}

Uses uses_by_java_type(const std::vector<ProgramFile>& files) {
    std::vector<std::set<std::string_view>> mentioned(files.size());
    std::map<std::string_view, std::set<std::size_t>> declarers;
    for (std::size_t file = 0; file < files.size(); ++file) {
        std::string_view previous;
        for (const Token& token : tokenize(files[file].contents, Syntax::braces)) {
            if (token.kind == Token::Kind::name && is_one_of(previous, "class interface enum record")) {
                declarers[token.text].insert(file);
            }
            previous = *mentioned[file].insert(token.text).first;
        }
    }
    Uses uses(files.size());
    for (const auto& [type, declaring] : declarers) {
        for (std::size_t user = 0; user < files.size(); ++user) {
            if (mentioned[user].contains(type) && !declaring.contains(user)) {
                uses[user].insert(declaring.begin(), declaring.end());
            }
        }
    }
    return uses;
}

std::set<std::size_t> reached_from(std::size_t start, const Uses& uses) {
    std::set<std::size_t> reached = {start};
    for (std::vector<std::size_t> waiting = {start}; !waiting.empty();) {
        const std::size_t next = waiting.back();
        waiting.pop_back();
        std::ranges::copy_if(uses[next], std::back_inserter(waiting),
                             [&](std::size_t used) { return reached.insert(used).second; });
    }
    return reached;
}

}  // namespace judge
