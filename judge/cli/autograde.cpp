#include <fmt/format.h>

#include "judge/cli/backends.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"
#include "judge/course/file_choice.hpp"
#include "judge/grading/prepared_problem.hpp"
#include "judge/model/scoring.hpp"
#include "judge/report/gradescope.hpp"
#include "judge/submission/read_submission.hpp"

namespace judge::cli {
namespace {

/// Without isolation, only its being another user keeps a program from the answers. So that is tried.
void require_answers_out_of_reach(Builder& builder, const Problem& problem, const Program& program) {
    if (builder.sandbox().level() != sandbox::Isolation::limits) {
        return;
    }
    // Where the host has no ids to spare, it would be the same user as the interactor.
    const std::string shared_user = problem.comparison.interactor.empty() ? "none" : "65534";
    const sandbox::Command attempt{
        .arguments = {"/bin/sh", "-c", R"sh((true <"$0") || [ "$(id -u)" = "$1" ])sh",
                      problem.tests.back().input.empty() ? problem.origin : problem.tests.back().input,
                      shared_user},
        .environment = {"PATH=/usr/bin:/bin"},
        .view = {.readable = builder.toolchain_for(builder.languages().named(program.language)).readable},
        .processes = sandbox::Processes::many};
    if (builder.sandbox().run(attempt, memory_file()).succeeded()) {
        throw HostError(
            "a submission could read the tests here; run as root, and put the problem in a folder that only "
            "root can read, and the toolchain in one that everyone can read");
    }
}

/// `read` gives nothing if the submission has no file for this problem.
std::string results_for(const Problem& problem, const Options& options, const Loader& loader,
                        const std::function<std::optional<Program>()>& read) try {
    std::optional<Program> program;
    try {
        program = read();
    } catch (const InputError& fault) {
        return render_gradescope_failure(Status::needs_review, fault.diagnostics().front().message,
                                         fault.what());
    }
    if (!program) {
        return "";
    }
    const Engine engine = open_engine(options, loader.languages);
    require_answers_out_of_reach(engine.builder(), problem, *program);
    const PreparedProblem prepared = prepare(engine, problem, options);
    return render_gradescope(prepared.judge(*program, {.jobs = options.jobs, .investigates = true}),
                             prepared.problem());
} catch (const std::exception& fault) {
    print_error(fault.what());
    return render_gradescope_failure(Status::error, "", fault.what());
}

std::optional<Program> program_for(const Task& task, const Assignment& assignment, const Options& options,
                                   const LanguageTable& languages) try {
    SubmissionRules rules = submission_rules(task.problem, options.language);
    CollectedFiles collected =
        collect_files(options.submission, languages, rules.largest_read(), Unpack::always);
    if (assignment.tasks.size() > 1 && !keep_files_for(task, assignment, collected)) {
        return std::nullopt;
    }
    rules.preferred_name = preferred_name_for(task, collected);
    Program program = program_from(std::move(collected), languages, rules);
    program.origin = options.submission;
    return program;
} catch (const ValueError& error) {
    throw InputError(options.submission, error.what());
}

std::string results_for(const Options& options) {
    const Loader loader;
    if (!is_assignment_file(options.problem)) {
        const Problem problem = loader.load_with_flags(options);
        return results_for(problem, options, loader,
                           [&] { return loader.load_submission(options, problem); });
    }
    Assignment assignment = load_assignment(options.problem, loader.catalogue);
    assignment.keep_problems_apart({});
    std::vector<GradescopePart> parts;
    for (Task& task : assignment.tasks) {
        apply_flags(task.problem, options);
        const double most = max_score(task.problem);
        parts.push_back({.name = task.problem.name,
                         .scale = most > 0 ? task.points / most : 0,
                         .results = results_for(task.problem, options, loader, [&] {
                             return program_for(task, assignment, options, loader.languages);
                         })});
    }
    return render_gradescope(parts);
}

}  // namespace

ExitStatus autograde(const Options& options) {
    try {
        print_result(results_for(options));
    } catch (const std::exception& fault) {
        print_error(fault.what());
        print_result(render_gradescope_failure(Status::error, "", fault.what()));
    }
    return ExitStatus::fine;
}

}  // namespace judge::cli
