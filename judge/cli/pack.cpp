#include "judge/authoring/packs/pack.hpp"

#include <algorithm>

#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "judge/cli/backends.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"
#include "judge/course/assignment.hpp"
#include "judge/report/authoring_json.hpp"
#include "judge/report/authoring_text.hpp"
#include "judge/report/problem_text.hpp"

namespace judge::cli {

namespace {

void add_for_students(const std::vector<PreparedProblem>& problems, bool with_checker, Pack& pack) {
    const auto has_checker = [](const PreparedProblem& each) {
        return !each.problem().comparison.programs().empty();
    };
    std::string readme =
        pack.has_several_problems ? "Unpack this zip, and run the commands below in its folder.\n" : "";
    for (const PreparedProblem& each : problems) {
        pack_for_students(each.programs(),
                          with_checker && (has_checker(each) || std::ranges::none_of(problems, has_checker)),
                          pack);
        readme += (readme.empty() ? "" : "\n") +
                  render_handout(each.problem(), pack.has_several_problems ? each.problem().id
                                                                           : pack.file.filename().native());
    }
    pack.entries.push_back({.name = "README.txt", .contents = readme});
}

}  // namespace

ExitStatus pack(const Options& options) {
    const fs::path out = options.out;
    if (lowercase(out.extension().native()) != ".zip" || fs::is_directory(out)) {
        throw InputError(out, "--out must name a file that ends in .zip");
    }
    if (options.with_checker && options.audience != Audience::students) {
        throw InputError("--with-checker is for students; the other packs always include the checker");
    }
    if (options.budget.time && options.audience != Audience::gradescope) {
        throw InputError("--budget is for Gradescope; leave it out");
    }
    const Loader loader;
    const bool is_assignment = is_assignment_file(options.problem);
    if (is_assignment && options.audience == Audience::icpc) {
        throw InputError(options.problem,
                         "an ICPC package holds one problem; pack each of this assignment's by itself");
    }
    const Assignment assignment =
        is_assignment ? load_assignment(options.problem, loader.catalogue)
                      : Assignment{.tasks = {{.problem = loader.catalogue.load(options.problem)}}};
    const Engine engine = open_engine(options, loader.languages);
    std::vector<PreparedProblem> problems;
    problems.reserve(assignment.tasks.size());
    for (const Task& task : assignment.tasks) {
        problems.push_back(prepare(engine, task.problem, options));
    }
    Pack made{
        .problem = is_assignment ? fs::path(options.problem).stem().native() : problems.front().problem().id,
        .file = out,
        .has_several_problems = problems.size() > 1};
    switch (options.audience) {
        case Audience::students: add_for_students(problems, options.with_checker, made); break;
        case Audience::gradescope:
            pack_for_gradescope(problems, is_assignment ? assignment_text(assignment) : "",
                                options.budget.time.value_or(usual_gradescope_budget), made);
            if (assignment.late.deadline) {
                made.warnings.emplace_back(
                    "the deadline and the late penalty are not packed; set them in Gradescope");
            }
            if (!assignment.manual.empty()) {
                made.warnings.emplace_back(
                    "the manual parts are not packed; add them as questions in Gradescope");
            }
            break;
        case Audience::icpc: pack_for_icpc(problems.front().programs(), made); break;
    }
    write_file_atomically(out, make_zip(made.entries));
    print_result(options.format == Format::json ? render_json(made) : render_text(made));
    for (const std::string& warning : made.warnings) {
        print_warning(warning);
    }
    return ExitStatus::fine;
}

}  // namespace judge::cli
