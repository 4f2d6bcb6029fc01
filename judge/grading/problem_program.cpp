#include "judge/grading/problem_program.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/grading/exit_causes.hpp"
#include "judge/submission/read_problem_program.hpp"

namespace judge {
namespace {

Executable build_program(Builder& builder, const Problem& problem, const fs::path& source) try {
    const Program program = read_problem_program(source, builder.languages(), problem);
    if (program.files.empty()) {
        throw InputError(source, "this is too large to be a program's source");
    }
    LanguageRules rules = problem.rules_for(program.language);
    rules.tools = source == problem.reference ? rules.tools : CourseTools();
    Build build = builder.build(program, rules, problem.secrets());
    if (!build.executable) {
        throw ProblemError(source,
                           fmt::format("{} does not compile:\n{}", display_path(source), build.error_text));
    }
    return std::move(*build.executable);
} catch (const InputError& error) {
    throw ProblemError(source, error.what());
}

}  // namespace

RunLimits limits_for_problem_programs(const Limits& problem, const Language& language) {
    return resolve({.time = std::max<Duration>(
                        {3 * problem.time, std::chrono::seconds(10), problem.for_problem_programs.time}),
                    .memory = std::max({problem.memory, gigabytes(2), problem.for_problem_programs.memory}),
                    .output = std::max(problem.output, megabytes(256)),
                    .processes = problem.processes},
                   {}, language.allowance);
}

sandbox::Command command_for_problem_program(const Executable& executable, const Limits& problem) {
    sandbox::Command command =
        executable.command(limits_for_problem_programs(problem, executable.toolchain.language));
    command.processes = sandbox::Processes::many;
    command.limits.processes = SIZE_MAX;
    command.any_status_will_do = true;
    return command;
}

ProblemProgram::ProblemProgram(Builder& builder, const Problem& problem, const fs::path& source)
    : sandbox_(builder.sandbox()),
      source_(source),
      executable_(build_program(builder, problem, source)),
      command_(command_for_problem_program(executable_, problem.limits)) {}

sandbox::Command ProblemProgram::command(const std::vector<std::string>& arguments) const {
    sandbox::Command command = command_;
    command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
    return command;
}

sandbox::Run ProblemProgram::run(const sandbox::Command& command, const Descriptor& input) const {
    sandbox::Run run = sandbox_.run(command, input);
    if (run.ending == sandbox::Ending::starved) {
        throw HostError(fmt::format("{} {}", display_path(source_), describe_ending(run, command.limits)));
    }
    run.errors = executable_.in_own_names(run.errors);
    return run;
}

Descriptor ProblemProgram::output(const std::vector<std::string>& arguments, const Descriptor& input,
                                  const std::string& occasion) const {
    sandbox::Run result = run(command(arguments), input);
    if (!result.succeeded()) {
        fail(result, occasion);
    }
    return std::move(result.output);
}

void ProblemProgram::fail(const sandbox::Run& run, const std::string& occasion,
                          std::string_view advice) const {
    const std::string said =
        trim(run.errors).empty() ? run.output.read_at(0, kilobytes(1).count) : run.errors;
    throw ProblemError(source_, fmt::format("{} failed {}: it {}{}{}{}{}", display_path(source_), occasion,
                                            describe_ending(run, command_.limits), advice.empty() ? "" : "; ",
                                            advice, trim(said).empty() ? "" : "\n", trim(said)));
}

TemporaryFolder ProblemProgram::make_folder() const {
    return TemporaryFolder(executable_.folder.path(), 0755);
}

}  // namespace judge
