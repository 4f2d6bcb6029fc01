#include "judge/harness/call_harness.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "judge/base/pattern.hpp"
#include "judge/base/words.hpp"
#include "judge/languages/compile_errors.hpp"
#include "judge/submission/java_source.hpp"

namespace judge {
namespace {

/// The number in the first "judge_call_12" or "JudgeCall12" of a compiler's words.
std::optional<std::size_t> call_named_in(std::string_view text) {
    for (const std::string_view mark : {"judge_call_", "JudgeCall"}) {
        for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark, at + 1)) {
            std::size_t number = 0;
            if (std::from_chars(text.begin() + at + mark.size(), text.end(), number).ec == std::errc()) {
                return number;
            }
        }
    }
    return std::nullopt;
}

/// Without our own file, and without the lines that quote our own code.
std::string in_terms_of_the_call(const std::string& error) {
    std::vector<std::string> lines = split(error, '\n');
    std::string& first = lines.front();
    const std::size_t start =
        contains(first, "error: ") ? first.find("error: ") + 7 : first.find("undefined reference");
    first.erase(0, start == std::string::npos ? 0 : start);
    std::erase_if(lines, [](const std::string& line) {
        const std::string text = lowercase(line);
        return contains(text, "judge") || text.starts_with("collect2") || text.ends_with(" errors") ||
               text.ends_with(" error") || text.find_first_not_of(" |^~") == std::string::npos;
    });
    lines.resize(std::min<std::size_t>(lines.size(), 8));
    return lines.empty() ? "the call does not compile" : join(lines, "\n");
}

/// Java has no functions, so a plain `square(3)` gets the module's class put before it.
std::string qualified(const std::string& code, const std::string& owner) {
    const std::vector<Token> tokens = tokenize(code, Syntax::braces);
    std::string result;
    std::size_t copied = 0;
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        if (tokens[at].kind == Token::Kind::name && tokens[at + 1].text == "(" &&
            !is_one_of(tokens[at].text, "if for while switch catch try synchronized return") &&
            (at == 0 || (tokens[at - 1].text != "." && (tokens[at - 1].kind != Token::Kind::name ||
                                                        is_one_of(tokens[at - 1].text, "return else do"))))) {
            const auto start = static_cast<std::size_t>(tokens[at].text.data() - code.data());
            result += code.substr(copied, start - copied) + owner + ".";
            copied = start;
        }
    }
    return result + code.substr(copied);
}

/// So that one spec serves every language, `is_valid` also finds the `isValid` that Java and JavaScript
/// prefer.
std::string in_camel_case_where_defined(std::string code, const Program& program) {
    const auto is_written = [&](std::string_view name) {
        return std::ranges::any_of(program.files,
                                   [&](const ProgramFile& file) { return contains(file.contents, name); });
    };
    const std::string original = code;
    for (const Token& token : tokenize(original, Syntax::braces)) {
        std::string camel(token.kind == Token::Kind::name ? token.text : "");
        for (std::size_t at = camel.find('_', 1); at != std::string::npos && at + 1 < camel.size();
             at = camel.find('_', at + 1)) {
            camel.replace(at, 2, 1, static_cast<char>(std::toupper(camel[at + 1])));
        }
        if (!camel.empty() && camel != token.text && !is_written(token.text) && is_written(camel)) {
            code = with_name_replaced(code, Syntax::braces, token.text, camel);
        }
    }
    return code;
}

/// A student's own strlen would also be used inside the C library, where a mistake in it fails every call.
std::string renamed_library_functions(const Program& program) {
    static const Pattern name(R"(\A(str|mem)[a-z]{3,4}\z)");
    std::string macros;
    for (const ProgramFile& file : program.files) {
        const std::vector<Token> tokens =
            tokenize(file.name == program.module_file ? std::string_view(file.contents) : "", Syntax::braces);
        for (auto token = tokens.begin(); token != tokens.end(); ++token) {
            if (name.is_in(token->text) && token + 1 != tokens.end() && token[1].text == "(") {
                const auto close = std::ranges::find(token, tokens.end(), ")", &Token::text);
                const bool is_defined = tokens.end() - close > 1 && close[1].text == "{" &&
                                        std::ranges::count(token, close, "(", &Token::text) == 1;
                macros += is_defined ? fmt::format("#define {0} own_{0}\n", token->text) : "";
            }
        }
    }
    return macros;
}

}  // namespace

CallHarness::CallHarness(Program program, const Language& language, const std::set<Call>& calls)
    : program_(std::move(program)) {
    if (language.naming == Naming::java) {
        dialect_ = Dialect::java;
    } else if (language.naming == Naming::c) {
        dialect_ = language.is_source("any.cpp") ? Dialect::cpp : Dialect::c;
    } else if (language.is_source("any.js")) {
        dialect_ = Dialect::javascript;
    } else if (language.naming != Naming::python) {
        throw ValueError(
            fmt::format("calls cannot be made in {}; use Python, Java, C, C++ or JavaScript", language.name));
    }
    for (const Call& call : calls) {
        const auto as_written = [&](const std::string& code) {
            return dialect_ == Dialect::java || dialect_ == Dialect::javascript
                       ? in_camel_case_where_defined(code, program_)
                       : code;
        };
        entries_.push_back(
            {.key = call,
             .call = {.setup = as_written(call.setup), .expression = as_written(call.expression)}});
    }
}

Harness CallHarness::harness(LanguageRules rules) const {
    Harness harness{.program = program_, .rules = std::move(rules)};
    if (dialect_ == Dialect::python) {
        harness.add_built_in("judge_records.py");
        harness.add_built_in("judge_top_level.py");
        harness.program.main_file = harness.add_built_in("judge_call.py");
    } else if (dialect_ == Dialect::javascript) {
        harness.program.main_file = harness.add_built_in("judge_call.cjs");
    } else if (dialect_ == Dialect::java) {
        add_java(harness);
    } else {
        add_c(harness);
    }
    return harness;
}

/// Each call has a file of its own, so that an error in one cannot spread.
void CallHarness::add_java(Harness& harness) const {
    std::string package;
    for (const ProgramFile& file : program_.files) {
        const JavaNames names = find_java_names(file.contents);
        package = std::ranges::count(names.types, program_.module_class) > 0 ? names.package : package;
    }
    const std::string heading = package_line(package);
    std::string choices;
    for (std::size_t number = 0; number < entries_.size(); ++number) {
        if (const Entry& entry = entries_[number]; entry.error.empty()) {
            harness.add_file(
                fmt::format(".judge/JudgeCall{}.java", number),
                fmt::format("{}import java.math.*; import java.util.*; import java.util.function.*; import "
                            "java.util.stream.*;\n"
                            "final class JudgeCall{} {{ static Object run() throws Throwable {{\n{}\n;\n"
                            "JudgeRecords.outcome = \"raised\"; Object judgeValue = null;\n"
                            "/* judge */ {}{}\n; return judgeValue; }} }}\n",
                            heading, number, qualified(entry.call.setup, program_.module_class),
                            entry.is_statement ? "" : "judgeValue = ",
                            qualified(entry.call.expression, program_.module_class)));
            choices += fmt::format("case {0}: return JudgeCall{0}.run();\n", number);
        }
    }
    harness.add_built_in("JudgeRecords.java", heading);
    harness.add_file(".judge/JudgeCalls.java",
                     fmt::format("{}final class JudgeCalls {{\n"
                                 "static Object run(int number) throws Throwable {{ switch (number) "
                                 "{{\n{}default: return null; }} }}\n"
                                 "public static void main(String[] arguments) {{\n"
                                 "try {{ JudgeRecords.record(\"returned\", \"\", \"\", \"\", "
                                 "run(Integer.parseInt(arguments[0]))); }}\n"
                                 "catch (Throwable error) {{ JudgeRecords.recordException(error); }}\n"
                                 "JudgeRecords.finish(); }} }}\n",
                                 heading, choices));
    harness.program.main_class = package + (package.empty() ? "" : ".") + "JudgeCalls";
}

/// The module is included, so that it needs no header and its static functions can be called too.
void CallHarness::add_c(Harness& harness) const {
    const bool is_cpp = dialect_ == Dialect::cpp;
    const std::string header = harness.add_built_in(is_cpp ? "judge_call.hpp" : "judge_call.h");
    std::string code = fmt::format("#include \"{}\"\n{}#include \"{}\"\n#undef int\n", header,
                                   is_cpp ? "" : renamed_library_functions(program_), program_.module_file);
    for (const std::string& warning : split_words(
             is_cpp ? "" : "implicit-function-declaration int-conversion incompatible-pointer-types")) {
        code += fmt::format("#pragma GCC diagnostic error \"-W{}\"\n", warning);
    }
    // The test's own code must not fail under the problem's -Werror.
    for (const char* warning : {"unused-variable", "unused-but-set-variable", "unused-value", "pedantic",
                                "shadow", "sign-compare", "conversion"}) {
        code += fmt::format("#pragma GCC diagnostic ignored \"-W{}\"\n", warning);
    }
    std::string choices;
    for (std::size_t number = 0; number < entries_.size(); ++number) {
        if (const Entry& entry = entries_[number]; entry.error.empty()) {
            code += fmt::format(
                "#line 1 \"judge_call_{0}\"\nJUDGE_CALL(judge_call_{0}) {{ {1}\n; JUDGE_READY(); "
                "JUDGE_RETURN({2}\n); }}\n",
                number, entry.call.setup, entry.call.expression);
            choices += fmt::format("case {0}: judge_call_{0}(); break;\n", number);
        }
    }
    code += fmt::format(
        "#line 1 \"judge_calls\"\nstatic void judge_make_call(int number) {{ switch (number) {{\n{}default: "
        "break; }} }}\n",
        choices);
    for (ProgramFile& file : harness.program.files) {
        file.is_not_compiled |= file.name == program_.module_file;
    }
    harness.add_file(is_cpp ? "judged-calls.cpp" : "judged-calls.c", code);
    // With a section for each function, the linker says which call needs what is missing. A built-in function
    // would be used in place of the student's own with that name.
    harness.rules.tools.link_words = {"-Wl,--wrap=main", "-ffunction-sections", "-fno-builtin"};
}

bool CallHarness::leave_out_rejected(const std::string& errors) {
    std::set<std::size_t> blamed;
    const auto blame = [&](std::optional<std::size_t> number, const std::string& error) {
        if (!number || *number >= entries_.size() || !entries_[*number].error.empty() ||
            !blamed.insert(*number).second) {
            return;
        }
        Entry& entry = entries_[*number];
        if (contains(error, "void cannot be converted to Object") && !entry.is_statement) {
            entry.is_statement = true;
        } else {
            entry.error = in_terms_of_the_call(error);
        }
    };
    // An error inside a template names its call on a line before it, and one inside a macro on a line after
    // it.
    const std::vector<std::string> lines = split(errors, '\n');
    std::optional<std::size_t> instantiating;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (line->ends_with("required from here")) {
            instantiating = call_named_in(*line);
        } else if (contains(*line, ": In ")) {
            instantiating.reset();
        } else if (opens_an_error(*line)) {
            const auto end = std::find_if(line + 1, lines.end(), [](const std::string& next) {
                return opens_an_error(next) || contains(next, ": In ") || contains(next, ": warning: ");
            });
            const std::string error = join({line, end}, "\n");
            const std::optional<std::size_t> named = call_named_in(
                contains(error, "expansion of macro") || contains(error, "requested here") ? error : *line);
            blame(named ? named : instantiating, error);
        }
    }
    return !blamed.empty();
}

const std::string* CallHarness::error_for(const Call& call) const {
    const std::string& error = entries_.at(number_of(call)).error;
    return error.empty() ? nullptr : &error;
}

std::vector<std::string> CallHarness::arguments_for(const Call& call) const {
    if (dialect_ == Dialect::python || dialect_ == Dialect::javascript) {
        const Call& written = entries_.at(number_of(call)).call;
        return {program_.module_file, written.setup, written.expression};
    }
    return {std::to_string(number_of(call))};
}

std::size_t CallHarness::number_of(const Call& call) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(entries_, call, {}, &Entry::key) -
                                    entries_.begin());
}

}  // namespace judge
