#include "judge/authoring/packs/parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/formats/spec.hpp"
#include "judge/formats/spec_text.hpp"
#include "judge/formats/yaml.hpp"
#include "judge/submission/read_problem_program.hpp"

namespace judge {
namespace {

void add_as_it_is(const fs::path& path, const fs::path& name, const Problem& problem, Pack& pack) {
    constexpr std::ptrdiff_t deepest = 32;
    if (problem.ignores(path)) {
        pack.warnings.push_back(fmt::format(
            "the link {} is not packed, because it leads nowhere or too far; put the file itself there",
            path.lexically_relative(problem.origin).native()));
        return;
    }
    if (std::distance(name.begin(), name.end()) > deepest) {
        throw InputError(path, "this is too deep in the package; look for links that form a loop");
    }
    if (!fs::is_directory(path)) {
        pack.entries.push_back({.name = name,
                                .contents = open_file(path).read_all(),
                                .is_program = is_one_of(name.filename().native(), "build run")});
        return;
    }
    for (const fs::path& entry : visible_entries(path)) {
        add_as_it_is(entry, name / entry.filename(), problem, pack);
    }
}

/// Puts in a case all that it took from files beside it, and from the reference.
void make_whole(Test& test, const TestData& data, const Problem& problem) {
    test.stimulus.input = data.input.read_all();
    test.stimulus.files = files_of_test(data);
    test.expected = data.expected;
    if (data.answer.is_open() && !problem.comparison.has_interaction()) {
        test.expected.push_back({.text = data.answer.read_all()});
    }
}

/// What a reference returns can be more than a spec may hold.
void require_readable_spec(const std::string& text, const Problem& problem) try {
    const yaml::Document spec(problem.origin, text);
} catch (const InputError&) {
    throw InputError(problem.origin,
                     "a value that the reference returns is too large or too deep for a pack, or has two "
                     "keys that are written alike; check a part of it");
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
    Problem packed = problem;
    for (Test& test : packed.tests) {
        const TestData data = programs.open_test(test, 0);
        if (!test.is_plain()) {
            make_whole(test, data, problem);
            continue;
        }
        const std::string stem = place / "testcases" / problem.id / test.name;
        pack.entries.push_back({.name = stem + ".in", .contents = data.input.read_all()});
        pack.entries.push_back({.name = stem + ".ans", .contents = data.answer.read_all()});
    }
    const auto add = [&](const fs::path& source, const std::string& role) -> std::string {
        if (!with_programs || source.empty()) {
            return "";
        }
        const std::string folder = pack.has_several_problems ? role + "/" + problem.id : role;
        add_program(source, place / folder, problem, pack);
        return "../" + folder;
    };
    const ProgramPaths places{.checker = add(problem.comparison.program, "checker"),
                              .interactor = add(problem.comparison.interactor, "interactor")};
    const std::string stem = place / "problems" / problem.id;
    std::ranges::transform(packed.unit_files, packed.unit_files.begin(), without_solutions);
    std::vector<ProgramFile> files;
    pack.entries.push_back({.name = stem + ".yaml", .contents = spec_text(packed, places, files)});
    require_readable_spec(pack.entries.back().contents, problem);
    for (ProgramFile& file : files) {
        pack.entries.push_back({.name = (place / "problems" / file.name).lexically_normal(),
                                .contents = std::move(file.contents)});
    }
    for (const auto& [language, rules] : problem.languages) {
        if (!rules.tools.environment.empty()) {
            pack.warnings.emplace_back(
                "the Python environment is not packed; list what it must have under 'libraries', so that a "
                "machine which lacks one says so");
        }
    }
    if (!problem.statement.empty()) {
        pack.entries.push_back({.name = stem + ".md", .contents = read_statement(problem)});
    }
}

void add_package(const Problem& problem, std::string_view left_out, const fs::path& place, Pack& pack) {
    for (const fs::path& entry : visible_entries(problem.origin)) {
        if (!is_one_of(entry.filename().native(), left_out)) {
            add_as_it_is(entry, place / entry.filename(), problem, pack);
        }
    }
    pack.entries.push_back(
        {.name = place / ".timelimit", .contents = format_number(to_seconds(problem.limits.time), 6) + "\n"});
}

}  // namespace judge
