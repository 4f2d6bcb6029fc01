#include <fmt/format.h>

#include <algorithm>

#include "judge/authoring/packs/parts.hpp"
#include "judge/authoring/templates.hpp"
#include "judge/base/files.hpp"
#include "judge/base/own_program.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/test_folder.hpp"
#include "judge/harness/framework.hpp"
#include "judge/model/scoring.hpp"
#include "judge/submission/read_problem_program.hpp"

namespace judge {
namespace {

/// Unless the problem names its languages. The others are large, and seldom wanted.
constexpr std::string_view usual_languages = "c cpp python java javascript rust";

/// The container has another Linux than ours, so the libraries and their loader come along.
std::string add_this_program(Pack& pack) {
    const auto add = [&](const fs::path& file, const std::string& name) {
        pack.entries.push_back({.name = name, .contents = open_file(file).read_all(), .is_program = true});
    };
    add(own_command().back(), "bin/judge");
    const Libraries libraries = own_libraries();
    if (libraries.loader.empty()) {
        return "source/bin/judge";
    }
    add(libraries.loader, "lib/ld-loader");
    for (const fs::path& library : libraries.shared) {
        add(library, "lib" / library.filename());
    }
    return "source/lib/ld-loader --library-path \"$PWD/source/lib\" \"$PWD/source/bin/judge\"";
}

/// For the frameworks and tools that a course brings.
void add_course_packages(const Problem& problem, std::set<std::string>& packages, Pack& pack) {
    for (const ProgramFile& file : problem.unit_files) {
        packages.insert(framework_of(file).package);
    }
    for (const Test& test : problem.tests) {
        packages.insert(test.stimulus.linter.empty() ? "" : test.stimulus.linter.front());
    }
    packages.insert(problem.checks_memory ? "valgrind" : "");
    for (const auto& [language, rules] : problem.languages) {
        const CourseTools& tools = rules.tools;
        packages.insert({tools.compiler, tools.make_target.empty() ? "" : "make"});
        for (const std::string& library : tools.libraries) {
            if (language.starts_with("py")) {
                packages.insert("python3-" + lowercase(library));
            } else if (!is_one_of(library, "m pthread rt dl")) {
                pack.warnings.push_back(
                    fmt::format("add the package with the library {} to setup.sh", library));
            }
        }
        for (const std::string& jar : tools.class_path) {
            if (jar.starts_with('/')) {
                pack.warnings.push_back(fmt::format("add the package with {} to setup.sh", jar));
            }
        }
        if (!tools.make_target.empty()) {
            pack.warnings.emplace_back(
                "if the Makefile calls another compiler than GCC, add its package to setup.sh");
        }
    }
}

void add_packages_for(const ProblemPrograms& programs, std::set<std::string>& packages, Pack& pack) {
    const Problem& problem = programs.problem();
    const LanguageTable& table = programs.languages();
    add_course_packages(problem, packages, pack);
    for (const Language& language : table.all()) {
        if (problem.allowed_languages.empty()
                ? is_one_of(language.id, usual_languages)
                : std::ranges::count(problem.allowed_languages, language.id) > 0) {
            packages.insert(language.id == "pypy" && !problem.module.empty() ? "" : language.package);
        }
    }
    for (const fs::path& program : problem.comparison.programs()) {
        const std::string id = read_problem_program(program, table, problem).language;
        packages.insert(id == scripted_language ? "g++ python3" : table.named(id).package);
    }
}

std::string list_of_packages(const std::set<std::string>& packages, Pack& pack) {
    std::string list = join(split_words(join({packages.begin(), packages.end()}, " ")), " ");
    if (list.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789+-. ") != std::string::npos) {
        pack.warnings.emplace_back(
            "a language's 'package' is not a valid package name; add what the language needs to setup.sh");
        return "";
    }
    return list;
}

void add_whole_problem(const ProblemPrograms& programs, Pack& pack) {
    const Problem& problem = programs.problem();
    if (is_sample(problem.tests.back().name) || std::isinf(max_score(problem))) {
        throw InputError(problem.origin,
                         "an autograder needs the secret tests, and a maximum score; use the full problem, "
                         "and give it a maximum");
    }
    if (std::ranges::any_of(problem.tests, [](const Test& test) {
            return test.is_public == true && test.is_plain() && !is_sample(test.name);
        })) {
        pack.warnings.emplace_back(
            "students see the secret tests that have 'full_feedback' at once, like samples");
    }
    programs.build_checkers();
    if (problem.is_packed_by_copying) {
        add_package(problem, "submissions generators attachments solution", "course/problems/" + problem.id,
                    pack);
    } else {
        add_as_course(programs, problem, true, "course", pack);
    }
}

}  // namespace

void pack_for_gradescope(const std::vector<PreparedProblem>& problems, const std::string& assignment,
                         Pack& pack) {
    std::set<std::string> needed;
    for (const PreparedProblem& problem : problems) {
        add_whole_problem(problem.programs(), pack);
        add_packages_for(problem.programs(), needed, pack);
    }
    if (!assignment.empty()) {
        pack.entries.push_back({.name = "course/assignment.yaml", .contents = assignment});
    }
    if (const std::optional<std::string> table = try_read_file(users_language_table())) {
        pack.entries.push_back({.name = "config/judge/languages.yaml", .contents = *table});
    }
    const std::string command = add_this_program(pack);
    const std::string packages = list_of_packages(needed, pack);
    for (const std::string name : {"setup.sh", "run_autograder"}) {
        const std::string text = replace_all(find_template("gradescope/" + name).value_or(""), "@PROBLEMS@",
                                             assignment.empty() ? "course" : "course/assignment.yaml");
        pack.entries.push_back(
            {.name = name,
             .contents = replace_all(replace_all(text, "@JUDGE@", command), "@PACKAGES@", packages),
             .is_program = true});
    }
}

}  // namespace judge
