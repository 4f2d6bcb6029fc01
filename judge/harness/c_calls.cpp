#include <fmt/format.h>

#include <algorithm>

#include "judge/base/pattern.hpp"
#include "judge/base/words.hpp"
#include "judge/harness/call_harness.hpp"
#include "judge/submission/definitions.hpp"
#include "judge/submission/imports.hpp"
#include "judge/submission/module.hpp"

namespace judge {
namespace {

/// A student's own strlen would also be used inside the C library, where a mistake in it fails every call.
std::string renamed_library_functions(const std::set<std::string>& defined) {
    static const Pattern of_the_library(R"(\A(str|mem)[a-z]{3,4}\z)");
    std::string macros;
    for (const std::string& name : defined) {
        macros += of_the_library.is_in(name) ? fmt::format("#define {0} own_{0}\n", name) : "";
    }
    return macros;
}

/// The lines that include the module, and each other file that defines one of `names` that it does not. So a
/// function needs no header, and can be static.
std::string include_tested_files(Program& program, std::set<std::string> names, bool is_cpp) {
    if (std::ranges::count_if(program.files, defines_main) > 1) {
        set_main_aside(program);
    }
    std::vector<ProgramFile*> files;
    for (ProgramFile& file : program.files) {
        files.insert(file.name == program.module_file ? files.begin() : files.end(), &file);
    }
    std::string lines;
    for (ProgramFile* file : files) {
        const std::set<std::string> defined = defined_names(file->contents, Syntax::braces);
        const bool is_header = is_one_of(fs::path(file->name).extension().native(), ".h .hpp .hh .hxx");
        // Two of them may now include the same header. At the end, this moves no line.
        file->contents += is_header && !file->name.starts_with(".judge/") ? "\n#pragma once\n" : "";
        const bool may_be_included = !file->is_from_problem && (is_header || !file->is_not_compiled);
        const bool adds_a_name = may_be_included && std::erase_if(names, [&](const std::string& name) {
                                                        return defined.contains(name);
                                                    }) > 0;
        if (file->name == program.module_file || adds_a_name) {
            lines += fmt::format("{}#include \"{}\"\n", is_cpp ? "" : renamed_library_functions(defined),
                                 file->name);
            file->is_not_compiled = true;
        }
    }
    return lines;
}

}  // namespace

void CallHarness::add_c(Harness& harness) const {
    const bool is_cpp = dialect_ == Dialect::cpp;
    const std::string header = harness.add_built_in(is_cpp ? "judge_call.hpp" : "judge_call.h");
    std::set<std::string> names;
    for (const Entry& entry : entries_) {
        add_names_in(entry.call.setup + "\n" + entry.call.expression, Syntax::braces, names);
    }
    std::string code = fmt::format("#include \"{}\"\n{}#undef int\n", header,
                                   include_tested_files(harness.program, names, is_cpp));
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
    harness.add_file(is_cpp ? "judged-calls.cpp" : "judged-calls.c", code);
    // With a section for each function, the linker says which call needs what is missing. A built-in function
    // would be used in place of the student's own with that name.
    harness.rules.tools.link_words = {"-Wl,--wrap=main", "-ffunction-sections", "-fno-builtin"};
}

}  // namespace judge
