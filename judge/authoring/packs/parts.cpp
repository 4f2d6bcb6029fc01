#include "judge/authoring/packs/parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/formats/spec.hpp"
#include "judge/formats/spec_text.hpp"
#include "judge/submission/read_problem_program.hpp"

namespace judge {
namespace {

void add_as_it_is(const fs::path& path, const fs::path& name, Pack& pack) {
    if (!fs::is_directory(path)) {
        pack.entries.push_back({.name = name,
                                .contents = open_file(path).read_all(),
                                .is_program = is_one_of(name.filename().native(), "build run")});
        return;
    }
    for (const fs::path& entry : visible_entries(path)) {
        add_as_it_is(entry, name / entry.filename(), pack);
    }
}

}  // namespace

void add_program(const fs::path& source, const fs::path& place, const Problem& problem, Pack& pack) {
    for (CollectedFile& file : files_of_program(source)) {
        pack.entries.push_back({.name = place / file.name,
                                .contents = problem.with_constants(std::move(file.contents)),
                                .is_program = is_one_of(file.name.native(), "build run")});
    }
}

void add_as_course(const ProblemPrograms& programs, const Problem& problem, bool with_programs,
                   const fs::path& place, Pack& pack) {
    for (const Test& test : problem.tests) {
        const TestData data = programs.open_test(test, 0);
        const std::string stem = place / "testcases" / problem.id / test.name;
        pack.entries.push_back({.name = stem + ".in", .contents = data.input.read_all()});
        pack.entries.push_back({.name = stem + ".ans", .contents = data.answer.read_all()});
    }
    const auto add = [&](const fs::path& source, const std::string& role) -> std::string {
        if (!with_programs || source.empty()) {
            return "";
        }
        add_program(source, place / role, problem, pack);
        return "../" + role;
    };
    const ProgramPaths places{.checker = add(problem.comparison.program, "checker"),
                              .interactor = add(problem.comparison.interactor, "interactor")};
    const std::string stem = place / "problems" / problem.id;
    pack.entries.push_back({.name = stem + ".yaml", .contents = spec_text(problem, places)});
    if (!problem.statement.empty()) {
        pack.entries.push_back({.name = stem + ".md", .contents = read_statement(problem)});
    }
}

void add_package(const Problem& problem, std::string_view left_out, const fs::path& place, Pack& pack) {
    for (const fs::path& entry : visible_entries(problem.origin)) {
        if (!is_one_of(entry.filename().native(), left_out)) {
            add_as_it_is(entry, place / entry.filename(), pack);
        }
    }
    pack.entries.push_back(
        {.name = place / ".timelimit", .contents = format_number(to_seconds(problem.limits.time), 6) + "\n"});
}

}  // namespace judge
