#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "judge/base/pattern.hpp"
#include "judge/base/words.hpp"
#include "judge/harness/framework.hpp"

namespace judge {
namespace {

std::string python_framework_name(const ProgramFile& tests) {
    static const Pattern for_pytest(R"(^(import|from) pytest\b|^(async )?def test|^class Test\w*(\(\))?:)");
    static const Pattern for_unittest(R"(\bTestCase\b|^(import|from) unittest\b)");
    if (!tests.name.ends_with(".py")) {
        return "doctest";
    }
    if (for_pytest.is_in(tests.contents)) {
        return "pytest";
    }
    return !for_unittest.is_in(tests.contents) && contains(tests.contents, ">>>") ? "doctest" : "unittest";
}

/// A function for each docstring with examples. Each stays on its line, so that messages name the right one.
std::string only_doctests(std::string_view source) {
    const std::vector<Token> tokens = tokenize(source, Syntax::python);
    std::string kept;
    std::string owner = "module";
    std::string current_class;
    std::map<std::string, int> uses;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const std::string_view before =
            source.substr(0, static_cast<std::size_t>(tokens[at].text.data() - source.data()));
        if (is_one_of(tokens[at].text, "def class") && at + 1 < tokens.size()) {
            const bool is_at_top = before.empty() || before.ends_with('\n');
            current_class = is_at_top ? "" : current_class;
            owner =
                fmt::format("{}{}{}", current_class, current_class.empty() ? "" : "_", tokens[at + 1].text);
            current_class = is_at_top && tokens[at].text == "class" ? owner : current_class;
        } else if (tokens[at].kind == Token::Kind::quoted && contains(tokens[at].text, ">>>")) {
            const auto lines_to_add = std::ranges::count(before, '\n') - std::ranges::count(kept, '\n');
            kept.append(static_cast<std::size_t>(std::max<std::ptrdiff_t>(lines_to_add, 0)), '\n');
            const int use = ++uses[owner];
            kept += fmt::format("def {}{}(): {}\n", owner, use > 1 ? fmt::format("_{}", use) : "",
                                tokens[at].text);
        }
    }
    return kept;
}

/// Doctests are not imported, and their file may have the module's own name.
std::string place_of_python_tests(const ProgramFile& tests) {
    return (python_framework_name(tests) == "doctest" ? ".judge/doctests/" : "") + tests.name;
}

}  // namespace

ProgramFile without_solutions(ProgramFile tests) {
    if (tests.name.ends_with(".py") && python_framework_name(tests) == "doctest") {
        tests.contents = only_doctests(tests.contents);
    }
    return tests;
}

Framework python_framework(const ProgramFile& tests) {
    const std::string name = python_framework_name(tests);
    const auto add_to = [name](Harness& harness, const ProgramFile& file) {
        for (const char* part : {"judge_records.py", "judge_top_level.py", "judge_unit.py"}) {
            harness.add_built_in(part);
        }
        harness.program.main_file = harness.add_built_in("judge_" + name + ".py");
        harness.add_file(place_of_python_tests(file), without_solutions(file).contents);
        harness.program.files.back().is_not_compiled = true;
    };
    const auto arguments = [](const Program& program, const ProgramFile& file,
                              std::vector<std::string> names) {
        names.insert(names.begin(), {program.module_file, place_of_python_tests(file)});
        return names;
    };
    return {.name = name,
            .package = name == "pytest" ? "python3-pytest" : "python3",
            .start_up = std::chrono::seconds(name == "pytest" ? 2 : 1),
            .add_to = add_to,
            .arguments = arguments};
}

}  // namespace judge
