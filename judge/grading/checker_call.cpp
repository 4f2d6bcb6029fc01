#include "judge/grading/checker_call.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include "judge/base/errors.hpp"
#include "judge/checkers/feedback_folder.hpp"
#include "judge/checkers/testlib.hpp"

namespace judge {
namespace {

/// The checker may run as another user, whatever our umask.
fs::path copy_for_anyone(const Descriptor& contents, const fs::path& path) {
    const Descriptor file = open_file(path, O_WRONLY | O_CREAT | O_TRUNC);
    checked(::fchmod(file.get(), 0644), "share", path.native());
    file.write(contents);
    return path;
}

}  // namespace

CheckerCall::CheckerCall(const ProblemProgram& program, const Comparison& comparison, const TestData& data)
    : program_(program),
      comparison_(comparison),
      data_(data),
      files_(program.make_folder()),
      feedback_(files_.path()) {}

CheckResult CheckerCall::check(const Descriptor& input, const Descriptor& output) {
    return conclude(program_.run(prepare(input, &output), output));
}

sandbox::Command CheckerCall::start_interacting(const Descriptor& input) {
    return prepare(input, nullptr);
}

CheckResult CheckerCall::conclude(const sandbox::Run& run) try {
    return read_check_result(run);
} catch (const ValueError& error) {
    throw ProblemError(
        program_.source(),
        fmt::format("{} failed on {}: it {}", display_path(program_.source()), data_.name, error.what()));
}

bool CheckerCall::accepts(const sandbox::Report& report) const try {
    if (comparison_.convention == Convention::icpc) {
        return report.ending == sandbox::Ending::exited && report.status == exit_accepted;
    }
    return read_check_result({report, memory_file()}).is_accepted;
} catch (const std::runtime_error&) {
    return false;
}

Descriptor CheckerCall::take(const std::string& name) {
    const fs::path path = feedback_.path() / name;
    Descriptor file = fs::is_regular_file(path) ? open_file(path) : Descriptor();
    fs::remove_all(path);
    return file;
}

sandbox::Command CheckerCall::prepare(const Descriptor& input, const Descriptor* output) {
    // An interactor runs beside the submission, so its files go where only it can look, even without
    // isolation.
    const bool is_interactor = output == nullptr;
    const auto hand_over = [&](const Descriptor& contents, const std::string& name) -> std::string {
        const fs::path copy = copy_for_anyone(contents, (is_interactor ? feedback_ : files_).path() / name);
        return is_interactor ? std::string(sandbox::working_folder) + name : copy.native();
    };
    std::vector<std::string> arguments = {hand_over(input, "test.in"), hand_over(data_.answer, "test.ans")};
    if (comparison_.convention == Convention::icpc) {
        arguments.emplace_back(sandbox::working_folder);
    } else {
        arguments.insert(arguments.begin() + 1, is_interactor ? testlib_log : hand_over(*output, "test.out"));
    }
    arguments.insert(arguments.end(), comparison_.arguments.begin(), comparison_.arguments.end());
    sandbox::Command command = program_.command(arguments);
    if (!fs::is_empty(feedback_.path())) {
        command.copy_in =
            earlier_feedback_.emplace(std::exchange(feedback_, TemporaryFolder(files_.path()))).path();
    }
    command.copy_out = feedback_.path();
    command.limits.folder = command.limits.folder + input.size() + data_.answer.size();
    return command;
}

CheckResult CheckerCall::read_check_result(const sandbox::Run& run) const {
    const bool exited = run.ending == sandbox::Ending::exited;
    if (comparison_.convention == Convention::testlib) {
        const auto answer =
            read_testlib_answer(run.status, run.errors, comparison_.points_are_absolute ? data_.points : 1);
        if (!exited || !answer) {
            program_.fail(run, "on " + data_.name);
        }
        return {.is_accepted = answer->is_accepted, .remarks = answer->remarks};
    }
    if (!exited || (run.status != exit_accepted && run.status != exit_rejected)) {
        const bool may_be_testlib =
            exited && (run.errors.starts_with("ok ") || run.errors.starts_with("FAIL ") ||
                       run.errors.starts_with("wrong "));
        program_.fail(run, "on " + data_.name,
                      may_be_testlib ? "if it is written with testlib, add 'convention: testlib' to the spec"
                                     : fmt::format("a checker must exit with {} to accept or {} to reject",
                                                   exit_accepted, exit_rejected));
    }
    const bool is_accepted = run.status == exit_accepted;
    // Only the last pass is scored.
    const bool goes_on = comparison_.most_passes > 1 && fs::exists(feedback_.path() / next_pass);
    if (goes_on && !is_accepted) {
        throw ValueError(fmt::format("rejected the output, but still wrote {}", next_pass));
    }
    return {.is_accepted = is_accepted,
            .remarks = read_feedback_folder(feedback_.path(), is_accepted, data_.points,
                                            goes_on ? ScoreFiles::ignored : data_.options.score_files)};
}

}  // namespace judge
