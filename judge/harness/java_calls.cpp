#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/harness/call_harness.hpp"
#include "judge/submission/definitions.hpp"
#include "judge/submission/java_source.hpp"

namespace judge {
namespace {

/// The module's, unless only another class has such a method.
std::string class_with(const std::string& method, const Program& program) {
    std::string owner = program.module_class;
    for (const ProgramFile& file : program.files) {
        const JavaNames names = find_java_names(file.contents);
        if (!file.is_not_compiled && !names.types.empty() &&
            defined_names(file.contents, Syntax::braces).contains(method)) {
            if (std::ranges::count(names.types, program.module_class) > 0) {
                return program.module_class;
            }
            owner = names.public_type.empty() ? names.types.front() : names.public_type;
        }
    }
    return owner;
}

/// Java has no functions, so a plain `square(3)` gets its class put before it.
std::string qualified(const std::string& code, const Program& program) {
    const std::vector<Token> tokens = tokenize(code, Syntax::braces);
    std::string result;
    std::size_t copied = 0;
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        if (tokens[at].kind == Token::Kind::name && tokens[at + 1].text == "(" &&
            !is_one_of(tokens[at].text, "if for while switch catch try synchronized return") &&
            (at == 0 || (tokens[at - 1].text != "." && (tokens[at - 1].kind != Token::Kind::name ||
                                                        is_one_of(tokens[at - 1].text, "return else do"))))) {
            const auto start = static_cast<std::size_t>(tokens[at].text.data() - code.data());
            result +=
                code.substr(copied, start - copied) + class_with(std::string(tokens[at].text), program) + ".";
            copied = start;
        }
    }
    return result + code.substr(copied);
}

}  // namespace

/// Each call has a file of its own, so that an error in one cannot spread.
void CallHarness::add_java(Harness& harness) const {
    std::string package;
    std::string imports =
        "import java.math.*; import java.util.*; import java.util.function.*; import java.util.stream.*;";
    for (const ProgramFile& file : program_.files) {
        const JavaNames names = find_java_names(file.contents);
        package = std::ranges::count(names.types, program_.module_class) > 0 ? names.package : package;
        for (const std::string& type :
             file.is_not_compiled || names.package.empty() ? std::vector<std::string>() : names.types) {
            imports += type == names.public_type ? fmt::format(" import {}.{};", names.package, type) : "";
        }
    }
    const std::string heading = package_line(package);
    std::string choices;
    for (std::size_t number = 0; number < entries_.size(); ++number) {
        if (const Entry& entry = entries_[number]; entry.error.empty()) {
            harness.add_file(
                fmt::format(".judge/JudgeCall{}.java", number),
                fmt::format(
                    "{}{}\n"
                    "final class JudgeCall{} {{ static Object run() throws Throwable {{\n{}\n;\n"
                    "JudgeRecords.outcome = \"raised\"; Object judgeValue = null;\n"
                    "/* judge */ {}{}\n; return judgeValue; }} }}\n",
                    heading, imports, number, qualified(entry.call.setup, program_),
                    entry.is_statement ? "" : "judgeValue = ", qualified(entry.call.expression, program_)));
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

}  // namespace judge
