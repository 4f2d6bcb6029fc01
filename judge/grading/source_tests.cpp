#include "judge/grading/source_tests.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/grading/evidence.hpp"
#include "judge/grading/exit_causes.hpp"
#include "judge/grading/working_folder.hpp"
#include "judge/submission/banned.hpp"
#include "judge/submission/source_text.hpp"
#include "judge/submission/working_copy.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;

constexpr sandbox::Limits linter_limits{.cpu = 60s, .wall = 121s, .memory = gigabytes(2)};

void look_for_banned(const Builds& builds, const TestData& data, TestResult& result) {
    if (const auto use =
            find_banned(data.stimulus.banned, builds.program(), builds.any().toolchain.language)) {
        result.cause = Cause::wrong_output;
        result.crash = {.file = use->file, .line = use->line, .code = use->code};
        result.evidence = {.given = {.kind = data.stimulus.kind},
                           .mismatch = Mismatch{.kind = Mismatch::Kind::banned, .actual = use->what}};
    }
}

/// A linter may object to a file's name, which is often the platform's doing and not the student's.
std::vector<ProgramFile> files_to_lint(const Program& program, const Problem& problem) {
    std::vector<ProgramFile> files = program.files;
    for (ProgramFile& file : files) {
        if (file.name == program.main_file && !file.is_from_problem && program.module_file.empty() &&
            program.main_class.empty()) {
            const fs::path name = file.name;
            file.name = name.parent_path() /
                        (safe_name(replace_all(lowercase(problem.id), "-", "_")) + name.extension().native());
        }
    }
    return files;
}

void run_linter(Builder& builder, const Problem& problem, const Builds& builds, const TestData& data,
                TestResult& result) {
    const Executable& submission = builds.any();
    const std::vector<std::string>& words = data.stimulus.linter;
    const fs::path tool = find_tool(words.front(), submission.toolchain.tool.parent_path());
    sandbox::Command command{
        .arguments = words,
        .environment = {"PATH=" + tool.parent_path().native() + ":/usr/local/bin:/usr/bin:/bin"},
        .view = {.readable = toolchain_at(submission.toolchain.language, tool).readable,
                 .hidden = submission.hidden},
        .limits = linter_limits,
        .processes = sandbox::Processes::many};
    command.arguments.front() = tool;
    std::ranges::copy(submission.toolchain.readable, std::back_inserter(command.view.readable));

    std::vector<ProgramFile> files = files_of_test(data);
    Program linted;
    for (const ProgramFile& file : files_to_lint(builds.program(), problem)) {
        if (std::ranges::none_of(
                files, [&](const ProgramFile& other) { return paths_clash(other.name, file.name); })) {
            files.push_back(file);
        }
        if (!file.is_from_problem &&
            (!file.is_not_compiled || submission.toolchain.language.naming == Naming::c)) {
            command.arguments.push_back(linted.files.emplace_back(file).name);
        }
    }
    const TemporaryFolder folder = builder.sandbox().make_folder();
    write_program_files(files, folder.path());
    command.copy_in = folder.path();
    const sandbox::Run run = builder.sandbox().run(command, memory_file());
    if (run.succeeded()) {
        return;
    }
    const std::string said =
        replace_all(run.output.read_at(0, kilobytes(32).count) + run.errors, run.folder + "/", "");
    // A linter that objects names a file. One that does not is broken, or has a wrong option.
    if (run.ending != sandbox::Ending::exited ||
        std::ranges::none_of(linted.files,
                             [&](const ProgramFile& file) { return contains(said, file.name); })) {
        throw ProblemError(problem.origin,
                           fmt::format("the linter {} {}, and named no source file; check its options\n{}",
                                       words.front(), describe_ending(run, linter_limits), abridged(said)));
    }
    result.cause = Cause::wrong_output;
    result.evidence = {.given = {.kind = data.stimulus.kind},
                       .mismatch = Mismatch{.kind = Mismatch::Kind::linter, .actual = words.front()},
                       .report = abridged(linted.in_own_names(said))};
}

}  // namespace

TestResult check_source(Builder& builder, const Problem& problem, const Builds& builds,
                        const TestData& data) {
    TestResult result{.name = data.name, .cause = Cause::right_output};
    if (data.stimulus.kind == Stimulus::Kind::linter) {
        run_linter(builder, problem, builds, data, result);
    } else {
        look_for_banned(builds, data, result);
    }
    return result;
}

std::string error_for_banned(const Problem& problem, const Program& program, const Language& language) {
    const std::optional<BannedUse> use = find_banned(problem.banned, program, language);
    return use ? fmt::format("{}:{}: error: this problem does not allow '{}'\n    {}", use->file, use->line,
                             use->what, use->code)
               : "";
}

}  // namespace judge
