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

    return status == exit_accepted || (status == 0 && problem.validators_may_exit_with_zero);
}

}  // namespace

const ProblemProgram& ProblemPrograms::reference() const {
    return needed(problem_.reference, "solution");
}

const ProblemProgram& ProblemPrograms::generator() const {
    return needed(problem_.generator, "generator");
}

void ProblemPrograms::build_checkers() const {
    for (const fs::path& program : problem_.comparison.programs()) {
        built(program);
    }
}

std::optional<std::string> ProblemPrograms::validate_input(const Descriptor& input,
                                                           const std::string& name) const {
    for (const fs::path& validator : problem_.validators) {
        if (std::optional<std::string> rejection = run_validator(validator, input, name, {})) {
            return rejection;
        }
    }
    return std::nullopt;
}

std::optional<std::string> ProblemPrograms::run_validator(const fs::path& validator, const Descriptor& input,
                                                          const std::string& name,
                                                          const TestOptions& options) const {
    const ProblemProgram& program = built(validator);
    const WorkingFolder folder(builder_->sandbox(), {}, options.files);
    sandbox::Command command = program.command(arguments_for(validator, options));
    command.copy_in = folder.path();
    const sandbox::Run run = program.run(command, input);
    const bool exited = run.ending == sandbox::Ending::exited;
    if (exited && finds_legal(run.status, validator, problem_)) {
        return std::nullopt;
    }
    const bool failed_an_assertion = run.ending == sandbox::Ending::signalled && run.status == SIGABRT;
    if (!exited && !failed_an_assertion) {
        program.fail(run, "on " + name);
    }
    return std::string(trim(run.errors + run.output.read_at(0, kilobytes(1).count)));
}

Descriptor ProblemPrograms::answer_to(const Descriptor& input, const std::string& occasion) const {
    return problem_.comparison.has_interaction() ? memory_file() : reference().output({}, input, occasion);
}

TestData ProblemPrograms::open_test(const Test& test, double points) const {
    TestData data{
        .name = test.name, .input = open_test_file(test.input), .points = points, .options = test.options};
    if (!test.answer.empty()) {
        data.answer = open_test_file(test.answer);
        return data;
    }
    const TemporaryFolder& stored = answers_.get(test.input, [&] {
        TemporaryFolder folder = builder_->sandbox().make_folder();
        open_file(folder.path() / "answer", O_WRONLY | O_CREAT, 0600)
            .write(answer_to(data.input, "on " + test.name));
        return folder;
    });
    data.answer = open_file(stored.path() / "answer");
    return data;
}

CheckResult ProblemPrograms::check(const TestData& data, const Descriptor& output) const {
    if (problem_.comparison.kind == Comparison::Kind::withheld) {
        const std::optional<Difference> difference = compare({}, data.answer, output);
        return {.is_accepted = !difference, .is_unsure = difference.has_value(), .difference = difference};
    }
    const Comparison comparison = problem_.comparison_for(data.options);
    if (!comparison.program.empty()) {
        CheckResult result =
            CheckerCall(built(comparison.program), comparison, data).check(data.input, output);
        for (const fs::path& further : comparison.further_programs) {
            CheckResult next = CheckerCall(built(further), comparison, data).check(data.input, output);
            result = result.is_accepted && !next.is_accepted ? std::move(next) : std::move(result);
        }
        return result;
    }
    const std::optional<Difference> difference = compare(comparison, data.answer, output);
    return {.is_accepted = !difference, .difference = difference};
}

const ProblemProgram& ProblemPrograms::needed(const fs::path& source, std::string_view usual_name) const {
    if (source.empty()) {
        throw InputError(problem_.in_users_paths(display_path(problem_.origin)),
                         fmt::format("this command needs reference/{}/{}.*, which does not exist; add it",
                                     problem_.id, usual_name));
    }
    return built(source);
}

const ProblemProgram& ProblemPrograms::built(const fs::path& source) const {
    const Built& program = programs_.get(source, [&]() -> Built {
        try {
            return ProblemProgram(*builder_, problem_, source);
        } catch (const ProblemError& fault) {
            return fault;
        }
    });
    if (const auto* fault = std::get_if<ProblemError>(&program)) {
        throw *fault;
    }
    return std::get<ProblemProgram>(program);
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
