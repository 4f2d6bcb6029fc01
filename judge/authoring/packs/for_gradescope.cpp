#include <fmt/format.h>

#include <algorithm>

#include "judge/authoring/packs/gradescope_image.hpp"
#include "judge/authoring/packs/parts.hpp"
#include "judge/authoring/templates.hpp"
#include "judge/base/files.hpp"
#include "judge/base/own_program.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/test_folder.hpp"
#include "judge/model/scoring.hpp"

namespace judge {
namespace {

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

std::string list_of_packages(const std::set<std::string>& packages, Pack& pack) {
    std::string list = join(split_words(join({packages.begin(), packages.end()}, " ")), " ");
    if (list.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789+-.| ") != std::string::npos) {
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
                         Duration budget, Pack& pack) {
    for (const PreparedProblem& problem : problems) {
        add_whole_problem(problem.programs(), pack);
    }
    if (!assignment.empty()) {
        pack.entries.push_back({.name = "course/assignment.yaml", .contents = assignment});
    }
    if (const std::optional<std::string> table = try_read_file(users_language_table())) {
        pack.entries.push_back({.name = "config/judge/languages.yaml", .contents = *table});
    }
    // judge stops by itself at the budget. This is for when it cannot.
    constexpr std::chrono::seconds time_to_finish(30);
    std::string flags = "--budget " + format_number(to_seconds(budget)) + "s";
    for (const auto& [language, release] : releases_for(problems, pack)) {
        flags += fmt::format(" --made-with {}={}", language, release);
    }
    warn_of_limits(problems, budget, pack);
    const std::map<std::string, std::string> blanks = {
        {"@JUDGE@", add_this_program(pack)},
        {"@FLAGS@", flags},
        {"@SECONDS@", format_number(to_seconds(budget + time_to_finish))},
        {"@PACKAGES@", list_of_packages(packages_for(problems, pack), pack)},
        {"@PROBLEMS@", assignment.empty() ? "course" : "course/assignment.yaml"}};
    for (const std::string name : {"setup.sh", "run_autograder"}) {
        std::string text = find_template("gradescope/" + name).value_or("");
        for (const auto& [blank, value] : blanks) {
            text = replace_all(text, blank, value);
        }
        pack.entries.push_back({.name = name, .contents = text, .is_program = true});
    }
}

}  // namespace judge
