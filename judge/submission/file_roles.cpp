#include "judge/submission/file_roles.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"
#include "judge/languages/tokens.hpp"
#include "judge/submission/imports.hpp"

namespace judge {
namespace {

/// "calcTest_2" is "calc" and "test".
std::vector<std::string> words_in_name(const std::string& name) {
    std::string spaced;
    char previous = ' ';
    for (const char c : name) {
        const bool starts_word = c >= 'A' && c <= 'Z' && previous >= 'a';
        spaced += starts_word ? " " : "";
        spaced += is_letter(c) ? c : ' ';
        previous = c;
    }
    return split_words(lowercase(spaced));
}

bool uses_test_framework(const ProgramFile& file) {
    constexpr std::array modules = {"unittest", "pytest", "junit", "testng",
                                    "jest",     "mocha",  "chai",  "vitest"};
    constexpr std::array headers = {"criterion/", "gtest/",    "gmock/",     "catch2/",
                                    "catch.hpp",  "doctest.h", "<check.h>",  "\"unity.h",
                                    "CUnit/",     "cmocka.h",  "boost/test/"};
    const auto includes_one = [&](const std::string& line) {
        return line.starts_with("#include") &&
               std::ranges::any_of(headers, [&](const char* header) { return contains(line, header); });
    };
    return std::ranges::any_of(modules, [&](const char* name) { return imports(file.contents, name); }) ||
           contains(file.contents, "node:test") ||
           std::ranges::any_of(split(file.contents, '\n'), includes_one);
}

bool does_something(std::span<const Token> statement) {
    const auto has = [&](std::string_view words) {
        return std::ranges::any_of(statement,
                                   [&](const Token& token) { return is_one_of(token.text, words); });
    };
    if (is_one_of(statement.front().text, "def class async import from @")) {
        return false;
    }
    const auto call = std::ranges::find(statement, "(", &Token::text);
    const bool assigns = std::ranges::find(statement.begin(), call, "=", &Token::text) != call;
    return is_one_of(statement.front().text, "if for while with try match assert") ||
           (call != statement.end() && (!assigns || has("print main")));
}

bool python_does_something(std::string_view source) {
    const std::vector<Token> tokens = tokenize(source, Syntax::python);
    const auto ends_statement = [](const Token& token) {
        return token.kind == Token::Kind::statement_end || token.text == ";";
    };
    for (auto start = tokens.begin(); start != tokens.end();) {
        const auto end = std::find_if(start, tokens.end(), ends_statement);
        const auto offset = static_cast<std::size_t>(start->text.data() - source.data());
        const std::string_view line = source.substr(source.substr(0, offset).rfind('\n') + 1);
        if (start != end && !is_whitespace(line.front()) && !line.starts_with("def ") &&
            does_something({start, end})) {
            return true;
        }
        start = end == tokens.end() ? end : end + 1;
    }
    return false;
}

}  // namespace

bool is_called(const fs::path& file, const std::string& name) {
    const auto plain = [](std::string_view text) {
        std::string letters = fold_case(decode_name(text));
        std::erase_if(letters, [](char c) { return c == '-' || c == '_' || c == ' '; });
        return letters;
    };
    return !name.empty() && plain(file.stem().native()) == plain(name);
}

bool reads_input(std::string_view code) {
    constexpr std::array marks = {"input(",    "stdin",        "open(0",   "read(0", "readfilesync", "scanf",
                                  "cin>>",     "(cin",         "std::cin", "cin.",   "getchar(",     "readln",
                                  "system.in", "console.read", "fmt.scan", "=gets",  "gets.",        "argf"};
    std::string text = lowercase(code);
    std::erase_if(text, is_whitespace);
    return std::ranges::any_of(marks, [&](const char* mark) { return contains(text, mark); });
}

bool has_test_name(const fs::path& file) {
    return std::ranges::any_of(words_in_name(file.stem()), [](const std::string& word) {
        return word.starts_with("test") || is_one_of(word, "unittest unittests spec");
    });
}

bool is_surely_tooling(const ProgramFile& file) {
    const fs::path name = file.name;
    const std::string stem = lowercase(name.stem().native());
    const bool is_among_tests = std::ranges::any_of(name.parent_path(), [](const std::string& folder) {
        return is_one_of(lowercase(folder), "test tests __tests__ benches");
    });
    return is_among_tests || stem.ends_with(".config") || is_one_of(stem, "setup conftest __init__") ||
           name.filename() == "build.rs" || name.native().ends_with("_test.go") ||
           (uses_test_framework(file) && (has_test_name(name) || !reads_input(file.contents)));
}

bool is_hello_world(const ProgramFile& file) {
    const std::string text = lowercase(file.contents);
    return contains(text, "hello world") || contains(text, "hello, world") || contains(text, "pycharm')");
}

bool is_old_version(const fs::path& file) {
    return std::ranges::any_of(words_in_name(file), [](const std::string& word) {
        return is_one_of(word, "old backup backups bak copy");
    });
}

bool may_ask_where_it_is(const ProgramFile& file) {
    return std::ranges::any_of(
        std::array{"__file", "__dir", "argv[0]", "argv[1]", "path[0]", "$0", "bash_source", "import.meta",
                   "file!"},
        [text = lowercase(file.contents)](const char* word) { return contains(text, word); });
}

bool can_start(const ProgramFile& file, const Language& language) {
    if (language.naming == Naming::python) {
        return python_does_something(file.contents);
    }
    if (language.naming == Naming::c) {
        return defines_main(file);
    }
    return language.main_marks.empty() ||
           std::ranges::any_of(language.main_marks,
                               [text = lowercase(file.contents)](const std::string& mark) {
                                   return contains(text, lowercase(mark));
                               });
}

}  // namespace judge
