#include <fmt/format.h>

#include "judge/cli/backends.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"
#include "judge/grading/prepared_problem.hpp"
#include "judge/report/gradescope.hpp"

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
                      problem.tests.back().input, shared_user},
        .environment = {"PATH=/usr/bin:/bin"},
        .view = {.readable = builder.toolchain_for(builder.languages().named(program.language)).readable},
        .processes = sandbox::Processes::many};
    if (builder.sandbox().run(attempt, memory_file()).succeeded()) {
        throw HostError(
            "a submission could read the tests here; run as root, and put the problem in a folder that only "
            "root can read, and the toolchain in one that everyone can read");
    }
}

std::string results_for(const Options& options) {
    const Loader loader;
    const Problem problem = loader.load_with_flags(options);
    Program program;
    try {
        program = loader.load_submission(options, problem);
    } catch (const InputError& fault) {
        return render_gradescope_failure(Status::needs_review, fault.diagnostics().front().message,
                                         fault.what());
    }
    const Engine engine = open_engine(options, loader.languages);
    require_answers_out_of_reach(engine.builder(), problem, program);
    const PreparedProblem prepared = prepare(engine, problem, options);
    return render_gradescope(prepared.judge(program, {.jobs = options.jobs, .investigates = true}),
                             prepared.problem());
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
