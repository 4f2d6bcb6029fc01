#include "judge/submission/imports.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "judge/base/words.hpp"
#include "judge/languages/tokens.hpp"

namespace judge {
namespace {

/// Where `word` first stands after text on its line for which `fits` holds; else npos.
std::size_t find_after(std::string_view text, std::string_view word, const auto& fits) {
    const auto is_name_part = [&](std::size_t at) {
        return at < text.size() && (is_letter(text[at]) || is_digit(text[at]) || text[at] == '_');
    };
    for (std::size_t at = text.find(word); at != std::string_view::npos && !word.empty();
         at = text.find(word, at + 1)) {
        const std::size_t start = text.rfind('\n', at) + 1;
        if (!is_name_part(at - 1) && !is_name_part(at + word.size()) &&
            fits(trim(text.substr(start, at - start)))) {
            return at;
        }
    }
    return std::string_view::npos;
}

bool opens_an_import(std::string_view before) {
    const std::vector<std::string> words = split_words(before);
    return !words.empty() &&
           (is_one_of(lowercase(words.front()),
                      "import from export mod use uses require require_relative "
                      "require_once include include_once load source .") ||
            before.starts_with("pub mod") || before.starts_with("} from") || contains(before, "require(") ||
            contains(before, "import(") || contains(before, "import_module(") || contains(before, "Worker("));
}

bool is_inside_a_condition(std::string_view above) {
    int open = 0;
    for (const std::string& line : split(above, '\n')) {
        open += (trim(line).starts_with("#if") ? 1 : 0) - (trim(line).starts_with("#endif") ? 1 : 0);
    }
    return open > 0;
}

/// An older version, or another week's exercise, often declares the same type.
std::set<std::size_t> likeliest_declarers(std::set<std::size_t> declarers, std::string_view type,
                                          const std::vector<ProgramFile>& files, const ProgramFile& user) {
    const auto is_beside = [&](std::size_t file) {
        return fs::path(files[file].name).parent_path() == fs::path(user.name).parent_path() &&
               fs::path(files[file].name).stem() == type;
    };
    // A type of its own package wins, unless it is imported or named in full.
    if (!contains(user.contents, std::string(".").append(type)) &&
        std::ranges::any_of(declarers, is_beside)) {
        std::erase_if(declarers, std::not_fn(is_beside));
    }
    std::erase_if(declarers, [&, all = declarers](std::size_t file) {
        return std::ranges::any_of(all, [&](std::size_t other) {
            return files[other].name == files[file].name && other != file &&
                   fs::path(files[other].own_name).stem() == type;
        });
    });
    return declarers;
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

bool imports(std::string_view source, const std::string& name) {
    return find_after(source, name, opens_an_import) != std::string_view::npos;
}

std::string spelling_in_import(std::string_view source, const std::string& name) {
    const std::string lowered = lowercase(source);
    // After "import" may also stand the name that the module gets, so a path comes first.
    std::size_t at = find_after(lowered, lowercase(name), [](std::string_view before) {
        return before.ends_with("./") && opens_an_import(before);
    });
    if (at == std::string::npos && !imports(source, name)) {
        at = find_after(lowered, lowercase(name), [](std::string_view before) {
            return opens_an_import(before) &&
                   (before == "from" || before == "import" || before.starts_with("uses"));
        });
    }
    return at == std::string::npos ? "" : std::string(source.substr(at, name.size()));
}

Uses uses_by_import(const std::vector<ProgramFile>& files) {
    Uses uses(files.size());
    for (std::size_t used = 0; used < files.size(); ++used) {
        const fs::path path = files[used].name;
        const bool stands_for_folder =
            is_one_of(path.stem().native(), "__init__ index mod") && path.has_parent_path();
        const std::string name = stands_for_folder ? path.parent_path().filename() : path.stem();
        for (std::size_t user = 0; user < files.size(); ++user) {
            // Cargo links src/lib.rs without a word in src/main.rs.
            const bool is_linked = path.filename() == "lib.rs" && files[user].name.ends_with(".rs");
            if (user != used && (is_linked || imports(files[user].contents, name))) {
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
        const bool loads_by_name = contains(files[file].contents, "forName(");
        for (const Token& token : tokenize(files[file].contents, Syntax::braces)) {
            if (token.kind == Token::Kind::name && is_one_of(previous, "class interface enum record")) {
                declarers[token.text].insert(file);
            }
            previous = *mentioned[file].insert(token.text).first;
            if (loads_by_name && token.kind == Token::Kind::quoted) {
                mentioned[file].insert(inside_of(token.text).substr(inside_of(token.text).rfind('.') + 1));
            }
        }
    }
    Uses uses(files.size());
    for (const auto& [type, declaring] : declarers) {
        for (std::size_t user = 0; user < files.size(); ++user) {
            if (mentioned[user].contains(type) && !declaring.contains(user)) {
                uses[user].merge(likeliest_declarers(declaring, type, files, files[user]));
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
