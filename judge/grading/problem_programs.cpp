#include "judge/grading/problem_programs.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <csignal>

#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"
#include "judge/checkers/compare.hpp"
#include "judge/checkers/feedback_folder.hpp"
#include "judge/formats/package/language_codes.hpp"
#include "judge/grading/checker_call.hpp"
#include "judge/grading/working_folder.hpp"

namespace judge {
namespace {

std::vector<std::string> arguments_for(const fs::path& validator, const TestOptions& options) {
    std::vector<std::string> arguments;
    for (const auto& [name, words] : options.validator_arguments) {
        if (name.empty() || name == validator.filename() || name == validator.stem()) {
            arguments = words;
        }
    }
    arguments.insert(arguments.end(), options.arguments.begin(), options.arguments.end());
    return arguments;
}

bool finds_legal(int status, const fs::path& validator, const Problem& problem) {
    if (problem.comparison.convention == Convention::testlib ||
        is_validator_language(language_code_of(validator, ""))) {
        return status == 0;
    }
    // A package's validator must say so; a spec's may simply end well.
    return status == exit_accepted || (status == 0 && !problem.package_checks);
}

}  // namespace

const ProblemProgram& ProblemPrograms::reference() {
    return needed(problem_.reference, "solution");
}

const ProblemProgram& ProblemPrograms::generator() {
    return needed(problem_.generator, "generator");
}

void ProblemPrograms::build_checkers() {
    for (const fs::path& program : problem_.comparison.programs()) {
        built(program);
    }
}

std::optional<std::string> ProblemPrograms::validate_input(const Descriptor& input, const std::string& name,
                                                           const TestOptions& options) {
    for (const fs::path& validator : problem_.validators()) {
        if (std::optional<std::string> rejection = run_validator(validator, input, name, options)) {
            return rejection;
        }
    }
    return std::nullopt;
}

std::optional<std::string> ProblemPrograms::run_validator(const fs::path& validator, const Descriptor& input,
                                                          const std::string& name,
                                                          const TestOptions& options) {
    const ProblemProgram& tool = built(validator);
    const WorkingFolder folder(builder_.sandbox(), {}, options.files);
    sandbox::Command command = tool.command(arguments_for(validator, options));
    command.copy_in = folder.path();
    const sandbox::Run run = tool.run(command, input);
    const bool exited = run.ending == sandbox::Ending::exited;
    if (exited && finds_legal(run.status, validator, problem_)) {
        return std::nullopt;
    }
    const bool failed_an_assertion = run.ending == sandbox::Ending::signalled && run.status == SIGABRT;
    if (!exited && !failed_an_assertion) {
        tool.fail(run, "on " + name);
    }
    return std::string(trim(run.errors + run.output.read_at(0, kilobytes(1).count)));
}

Descriptor ProblemPrograms::answer_to(const Descriptor& input, const std::string& occasion) {
    return problem_.comparison.has_interaction() ? memory_file() : reference().output({}, input, occasion);
}

TestData ProblemPrograms::open_test(const Test& test, double points) {
    TestData data{
        .name = test.name, .input = open_test_file(test.input), .points = points, .options = test.options};
    data.answer =
        test.answer.empty() ? answer_to(data.input, "on " + test.name) : open_test_file(test.answer);
    return data;
}

CheckResult ProblemPrograms::check(const TestData& data, const Descriptor& output) {
    if (problem_.comparison.kind == Comparison::Kind::withheld) {
        const std::optional<Difference> difference = compare({}, data.answer, output);
        return {.is_accepted = !difference, .is_unsure = difference.has_value(), .difference = difference};
    }
    const Comparison comparison = problem_.comparison_for(data.options);
    if (!comparison.program.empty()) {
        CheckResult check_result =
            CheckerCall(built(comparison.program), comparison, data).check(data.input, output);
        for (const fs::path& further : comparison.further_programs) {
            CheckResult next = CheckerCall(built(further), comparison, data).check(data.input, output);
            check_result =
                check_result.is_accepted && !next.is_accepted ? std::move(next) : std::move(check_result);
        }
        return check_result;
    }
    const std::optional<Difference> difference = compare(comparison, data.answer, output);
    return {.is_accepted = !difference, .difference = difference};
}

const ProblemProgram& ProblemPrograms::needed(const fs::path& source, std::string_view usual_name) {
    if (source.empty()) {
        throw InputError(
            problem_.in_users_paths(display_path(problem_.origin)),
            fmt::format("this needs reference/{}/{}.*, and there is none; add it", problem_.id, usual_name));
    }
    return built(source);
}

const ProblemProgram& ProblemPrograms::built(const fs::path& source) {
    const std::scoped_lock lock(mutex_);
    Built& entry = programs_[source];
    if (!entry.tool && !entry.failure) {
        try {
            entry.tool = std::make_unique<ProblemProgram>(builder_, problem_, source);
        } catch (const ProblemError&) {
            entry.failure = std::current_exception();
        }
    }
    if (entry.failure) {
        std::rethrow_exception(entry.failure);
    }
    return *entry.tool;
}

Descriptor open_test_file(const fs::path& path) {
    Descriptor file = open_file(path);
    // PowerShell's `>` writes it.
    if (has_utf16_mark(file.read_at(0, 2))) {
        throw ProblemError(path, fmt::format("{} is saved as UTF-16; save it as UTF-8", display_path(path)));
    }
    return file;
}

}  // namespace judge
