#include "judge/grading/toolbox.hpp"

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

std::vector<std::string> arguments_for(const fs::path& validator, const Setting& setting) {
    std::vector<std::string> arguments;
    for (const auto& [name, words] : setting.validator_arguments) {
        if (name.empty() || name == validator.filename() || name == validator.stem()) {
            arguments = words;
        }
    }
    arguments.insert(arguments.end(), setting.arguments.begin(), setting.arguments.end());
    return arguments;
}

bool finds_legal(int status, const fs::path& validator, const Problem& problem) {
    if (problem.comparison.convention == Convention::testlib ||
        is_validator_language(language_code_of(validator, ""))) {
        return status == 0;
    }
    // A package's validator must say so; a spec's may simply end well.
    return status == says_yes || (status == 0 && !problem.proofs);
}

}  // namespace

const Tool& Toolbox::reference() {
    return needed(problem_.reference, "solution");
}

const Tool& Toolbox::generator() {
    return needed(problem_.generator, "generator");
}

void Toolbox::build_checkers() {
    for (const fs::path& program : problem_.comparison.programs()) {
        built(program);
    }
}

std::optional<std::string> Toolbox::objection_to(const Descriptor& input, const std::string& name,
                                                 const Setting& setting) {
    for (const fs::path& validator : problem_.validators()) {
        if (std::optional<std::string> objection = objection_of(validator, input, name, setting)) {
            return objection;
        }
    }
    return std::nullopt;
}

std::optional<std::string> Toolbox::objection_of(const fs::path& validator, const Descriptor& input,
                                                 const std::string& name, const Setting& setting) {
    const Tool& tool = built(validator);
    const WorkingFolder folder(builder_.sandbox(), {}, setting.files);
    sandbox::Command command = tool.command(arguments_for(validator, setting));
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

Descriptor Toolbox::answer_to(const Descriptor& input, const std::string& occasion) {
    return problem_.comparison.is_dialogue() ? memory_file() : reference().output({}, input, occasion);
}

Question Toolbox::open_test(const Test& test, double points) {
    Question question{
        .name = test.name, .input = open_test_file(test.input), .points = points, .setting = test.setting};
    question.answer =
        test.answer.empty() ? answer_to(question.input, "on " + test.name) : open_test_file(test.answer);
    return question;
}

Ruling Toolbox::check(const Question& question, const Descriptor& output) {
    if (problem_.comparison.kind == Comparison::Kind::withheld) {
        const std::optional<Difference> difference = compare({}, question.answer, output);
        return {.is_accepted = !difference, .is_unsure = difference.has_value(), .difference = difference};
    }
    const Comparison comparison = problem_.comparison_for(question.setting);
    if (!comparison.program.empty()) {
        Ruling ruling =
            CheckerCall(built(comparison.program), comparison, question).check(question.input, output);
        for (const fs::path& further : comparison.further_programs) {
            Ruling next = CheckerCall(built(further), comparison, question).check(question.input, output);
            ruling = ruling.is_accepted && !next.is_accepted ? std::move(next) : std::move(ruling);
        }
        return ruling;
    }
    const std::optional<Difference> difference = compare(comparison, question.answer, output);
    return {.is_accepted = !difference, .difference = difference};
}

const Tool& Toolbox::needed(const fs::path& source, std::string_view usual_name) {
    if (source.empty()) {
        throw InputError(
            problem_.in_users_paths(display_path(problem_.origin)),
            fmt::format("this needs reference/{}/{}.*, and there is none; add it", problem_.id, usual_name));
    }
    return built(source);
}

const Tool& Toolbox::built(const fs::path& source) {
    const std::scoped_lock lock(mutex_);
    Built& entry = tools_[source];
    if (!entry.tool && !entry.failure) {
        try {
            entry.tool = std::make_unique<Tool>(builder_, problem_, source);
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
