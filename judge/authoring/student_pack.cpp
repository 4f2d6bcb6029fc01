#include "judge/authoring/student_pack.hpp"

#include <fmt/format.h>

#include "judge/formats/public_spec.hpp"
#include "judge/formats/test_folder.hpp"
#include "judge/languages/hand_in.hpp"

namespace judge {
namespace {

/// Returns its path from the spec.
std::string add_checker(Toolbox& tools, std::vector<ArchiveEntry>& files) {
    const Problem& problem = tools.problem();
    const fs::path& checker = problem.comparison.program;
    if (checker.empty()) {
        throw InputError(problem.origin, "this problem has no checker program; leave out --with-checker");
    }
    if (!problem.reference.empty() && is_within(real_path(problem.reference), real_path(checker))) {
        throw InputError(checker,
                         "the reference is part of this checker, and must stay secret; move it, or leave out "
                         "--with-checker");
    }
    for (const ProgramFile& file : read_hand_in(checker, tools.builder().languages()).files) {
        files.push_back({.name = "checker/" + file.own_name, .contents = file.contents});
    }
    return "../checker";
}

}  // namespace

std::vector<ArchiveEntry> files_for_students(Toolbox& tools, bool with_checker) {
    const Problem& problem = tools.problem();
    std::vector<ArchiveEntry> files;
    for (const Test& test : problem.tests) {
        if (is_sample(test.name)) {
            const Question question = tools.open_test(test, 0);
            const std::string stem = fmt::format("testcases/{}/{}", problem.id, test.name);
            files.push_back({.name = stem + ".in", .contents = question.input.read_all()});
            files.push_back({.name = stem + ".ans", .contents = question.answer.read_all()});
        }
    }
    if (files.empty()) {
        throw InputError(problem.tests_folder, "there are no samples to hand out; put some tests in sample/");
    }
    const std::string checker = with_checker ? add_checker(tools, files) : "";
    files.push_back(
        {.name = fmt::format("problems/{}.yaml", problem.id), .contents = public_spec(problem, checker)});
    if (!problem.statement.empty()) {
        files.push_back(
            {.name = fmt::format("problems/{}.md", problem.id), .contents = read_statement(problem)});
    }
    return files;
}

}  // namespace judge
