#include "judge/grading/toolbox.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <csignal>

#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"
#include "judge/checkers/compare.hpp"
#include "judge/checkers/feedback_folder.hpp"

namespace judge {
namespace {

/// The checker may run as another user, whatever our umask.
fs::path copy_for_anyone(const Descriptor& contents, const fs::path& path) {
    const Descriptor file = open_file(path, O_WRONLY | O_CREAT | O_EXCL);
    checked(::fchmod(file.get(), 0644), "share", path.native());
    file.write(contents);
    return path;
}

Ruling ask_checker(const Tool& checker, const Comparison& comparison, const Question& question,
                   const Descriptor& output) {
    const TemporaryFolder files = checker.make_folder();
    const TemporaryFolder feedback = checker.make_folder();
    std::vector<std::string> arguments = {copy_for_anyone(question.input, files.path() / "test.in"),
                                          copy_for_anyone(question.answer, files.path() / "test.ans"), "./"};
    arguments.insert(arguments.end(), comparison.arguments.begin(), comparison.arguments.end());

    const sandbox::Run run = checker.run(arguments, output, feedback.path());
    if (run.ending != sandbox::Ending::exited || (run.status != says_yes && run.status != says_no)) {
        checker.fail(run, "on " + question.name,
                     fmt::format("a checker must exit with {} to accept or {} to reject", says_yes, says_no));
    }
    try {
        const bool is_accepted = run.status == says_yes;
        return {.is_accepted = is_accepted,
                .remarks = read_feedback_folder(feedback.path(), is_accepted, question.points)};
    } catch (const ValueError& error) {
        throw ProblemError(comparison.program,
                           fmt::format("{} failed on {}: it {}", display_path(comparison.program),
                                       question.name, error.what()));
    }
}

}  // namespace

const Tool& Toolbox::reference() {
    return needed(problem_.reference, "solution");
}

const Tool& Toolbox::generator() {
    return needed(problem_.generator, "generator");
}

const Tool* Toolbox::validator() {
    return problem_.validator.empty() ? nullptr : &built(problem_.validator);
}

const Tool* Toolbox::checker() {
    return problem_.comparison.program.empty() ? nullptr : &built(problem_.comparison.program);
}

std::optional<std::string> Toolbox::objection_to(const Descriptor& input, const std::string& name) {
    const Tool* tool = validator();
    if (tool == nullptr) {
        return std::nullopt;
    }
    const sandbox::Run run = tool->run({}, input);
    const bool exited = run.ending == sandbox::Ending::exited;
    if (exited && (run.status == 0 || run.status == says_yes)) {
        return std::nullopt;
    }
    const bool failed_an_assertion = run.ending == sandbox::Ending::signalled && run.status == SIGABRT;
    if (!exited && !failed_an_assertion) {
        tool->fail(run, "on " + name);
    }
    return std::string(trim(run.errors + run.output.read_at(0, kilobytes(1).count)));
}

Question Toolbox::open_test(const Test& test, double points) {
    Question question{.name = test.name, .input = open_test_file(test.input), .points = points};
    question.answer = test.answer.empty() ? reference().output({}, question.input, "on " + test.name)
                                          : open_test_file(test.answer);
    return question;
}

Ruling Toolbox::check(const Question& question, const Descriptor& output) {
    if (problem_.comparison.kind == Comparison::Kind::withheld) {
        const std::optional<Difference> difference = compare({}, question.answer, output);
        return {.is_accepted = !difference, .is_unsure = difference.has_value(), .difference = difference};
    }
    if (const Tool* program = checker()) {
        return ask_checker(*program, problem_.comparison, question, output);
    }
    const std::optional<Difference> difference = compare(problem_.comparison, question.answer, output);
    return {.is_accepted = !difference, .difference = difference};
}

const Tool& Toolbox::needed(const fs::path& source, std::string_view usual_name) {
    if (source.empty()) {
        throw InputError(
            problem_.origin,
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
