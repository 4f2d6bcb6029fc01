// Seeds: tests/programs/*/*.java judge/authoring/templates/*/solution.* tests/submission/java_source_test.cpp
// Words: judge/submission/java_source.cpp judge/submission/entry_point.cpp judge/languages/tokens.cpp
#include <algorithm>

#include "judge/languages/tokens.hpp"
#include "judge/submission/entry_point.hpp"
#include "judge/submission/java_source.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace judge::fuzz {
namespace {

void try_tokens(std::string_view source, Syntax syntax) {
    const char* reached = source.data();
    for (const Token& token : tokenize(source, syntax)) {
        if (!token.text.empty()) {
            require(token.text.data() >= reached && token.text.end() <= source.end(),
                    "tokens are parts of the source, in order");
            reached = token.text.end();
        }
        if (token.kind == Token::Kind::quoted) {
            require(inside_of(token.text).size() < token.text.size(), "a literal loses its quotes");
        }
    }
}

/// A form feed parts the submission's two files.
void try_program(std::string_view input, const Language& language) {
    const std::size_t cut = std::min(input.find('\f'), input.size());
    Program program{.language = language.id};
    for (const auto& [stem, source] : {std::pair{"a", input.substr(0, cut)}, {"b", input.substr(cut)}}) {
        const std::string name = stem + language.extensions.front();
        program.files.push_back({.name = name, .contents = std::string(source), .own_name = name});
    }
    find_entry_point(program, language, {});
    for (const ProgramFile& file : program.files) {
        const fs::path name = file.name;
        require(name.is_relative() && std::ranges::count(name, fs::path("..")) == 0,
                "no source can name a file outside its folder");
    }
    require(!program.main_class.starts_with('-') && !program.main_class.starts_with('@'),
            "no source can give java a flag");
}

}  // namespace

void try_input(std::string_view input) {
    static const LanguageTable languages;
    try_tokens(input, Syntax::braces);
    try_tokens(input, Syntax::python);
    require(input.find(find_java_names(input).public_type) != std::string_view::npos,
            "the public type is named in the source");
    for (const char* id : {"java", "cpp", "python"}) {
        may_refuse<ValueError>([&] { try_program(input, languages.named(id)); });
    }
}

}  // namespace judge::fuzz
