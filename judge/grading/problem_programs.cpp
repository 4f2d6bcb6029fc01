#include "judge/grading/problem_programs.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <csignal>

#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"
#include "judge/checkers/compare.hpp"
#include "judge/checkers/feedback_folder.hpp"
#include "judge/formats/package/language_codes.hpp"
#include "judge/grading/checker_call.hpp"
#include "judge/grading/exit_causes.hpp"
#include "judge/grading/marked_prompts.hpp"
#include "judge/grading/reference_results.hpp"
#include "judge/grading/test_files.hpp"
#include "judge/grading/working_folder.hpp"
#include "judge/submission/likely_prompts.hpp"
#include "judge/submission/prompts.hpp"
#include "judge/submission/read_problem_program.hpp"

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

Descriptor output_without_prompts(const Executable& program, const std::string& output) {
    std::vector<Prompt> prompts = find_prompts(program.program, program.toolchain.language);
    std::erase_if(prompts, [is_marked = has_marked_prompts(output)](const Prompt& prompt) {
        return prompt.may_be_heading || (is_marked && prompt.is_argument);
    });
    return memory_file(without_prompts(without_marked_prompts(output), prompts));
}

/// An expected output gets all the care that an answer file does.
void take_answer(TestData& data) {
    const auto answer = std::ranges::find_if(data.expected, [](const ExpectedResult& expected) {
        return expected.subject == ExpectedResult::Subject::output &&
               expected.match == ExpectedResult::Match::equals;
    });
    if (answer != data.expected.end()) {
        data.answer = memory_file(answer->text);
        data.expected.erase(answer);
    }
}

}  // namespace

const ProblemProgram& ProblemPrograms::reference() const {
    return built(needed_source(problem_.reference, "solution"));
}

const ProblemProgram& ProblemPrograms::generator() const {
    return built(needed_source(problem_.generator, "generator"));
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
    const WorkingFolder folder(builder_->sandbox(), options.files);
    sandbox::Command command = program.command(arguments_for(validator, options));
    folder.apply_to(command);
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
    if (problem_.comparison.has_interaction()) {
        return memory_file();
    }
    const TestData data{.input = input.duplicate()};
    const Executable& executable = reference().executable();
    Observation seen = run_reference(executable, reference_invocation(executable, data, {}), data);
    if (!seen.run.succeeded()) {
        seen.run.errors = executable.in_own_names(seen.run.errors);
        reference().fail(seen.run, occasion);
    }
    if (seen.lacks_output_file) {
        reference().fail(seen.run, occasion, "it must write " + problem_.output_file);
    }
    return std::move(seen.run.output);
}

void ProblemPrograms::build_reference() const {
    if (problem_.is_library()) {
        needed_source(problem_.reference, "solution");
        reference_calls();
    } else {
        reference();
    }
}

const Builds& ProblemPrograms::reference_calls() const {
    return *reference_calls_.get("", [&] {
        const Problem calls =
            problem_.keeping([](const Test& test) { return test.stimulus.kind == Stimulus::Kind::call; });
        Program program = read_problem_program(problem_.reference, languages(), problem_);
        auto builds =
            std::make_unique<const Builds>(*builder_, calls, std::move(program), problem_.secrets());
        if (const Build* failure = builds->failure()) {
            throw ProblemError(problem_.reference,
                               fmt::format("{} does not compile:\n{}", display_path(problem_.reference),
                                           failure->error_text));
        }
        return builds;
    });
}

Invocation ProblemPrograms::reference_invocation(const Executable& executable, const TestData& data,
                                                 const std::vector<std::string>& arguments) const {
    sandbox::Command command = command_for_problem_program(executable, problem_.limits);
    if (problem_.ignored.contains(MinorFault::prompts)) {
        command.environment.emplace_back(mark_prompts);
    }
    return Launcher(builder_->sandbox(), problem_, executable, command).invocation(data, arguments);
}

Observation ProblemPrograms::run_reference(const Executable& executable, const Invocation& invocation,
                                           const TestData& data) const {
    const sandbox::Limits& limits = invocation.command.limits;
    Observation seen = observation_of(builder_->sandbox().run(invocation.command, invocation.input), data,
                                      problem_, limits.output);
    if (seen.run.ending == sandbox::Ending::starved) {
        throw HostError(
            fmt::format("{} {}", display_path(problem_.reference), describe_ending(seen.run, limits)));
    }
    // A missing library makes the reference fail too, and then it is the better explanation.
    if (const LanguageRules rules = problem_.rules_for(executable.program.language);
        !rules.tools.libraries.empty()) {
        builder_->require_working(executable.toolchain.language, rules);
    }
    if (problem_.ignored.contains(MinorFault::prompts)) {
        seen.run.output = output_without_prompts(executable, seen.run.output.read_all());
    }
    return seen;
}

std::string ProblemPrograms::without_likely_prompts(const Descriptor& answer, const Descriptor& input) const {
    const Executable& program = reference().executable();
    return LikelyPrompts(program.program, program.toolchain.language)
        .removed_from(answer.read_all(), input.read_all(), LikelyPrompts::Reach::questions,
                      [](std::string_view) { return false; });
}

TestData ProblemPrograms::open_test(const Test& test, double points,
                                    const std::string& likely_encoding) const {
    // The reference's answer is shared by all programs, so its input must not depend on one of them.
    TestData data = read_test_files(test, problem_, test.answer.empty() ? "" : likely_encoding);
    data.points = points;
    if (!test.is_plain() && !problem_.comparison.has_interaction()) {
        data.follows_reference = test.follows_reference();
        if (data.follows_reference) {
            data.expected = results_.get(test.name, [&] { return results_of_reference(*this, test, data); });
        }
        take_answer(data);
        return data;
    }
    if (data.answer.is_open()) {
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

bool ProblemPrograms::is_some_answer(std::string_view output) const {
    const std::set<std::string>& answers = short_answers_.get("", [&] {
        std::set<std::string> texts;
        for (const Test& test : problem_.tests) {
            if (!test.answer.empty() && fs::file_size(test.answer) <= kilobytes(4).count) {
                texts.emplace(trim(with_unix_newlines(
                    decode_text(open_file(test.answer).read_all(), problem_.encoding).utf8)));
            }
        }
        return texts;
    });
    return answers.contains(std::string(trim(output)));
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

const fs::path& ProblemPrograms::needed_source(const fs::path& source, std::string_view usual_name) const {
    if (source.empty()) {
        throw InputError(problem_.in_users_paths(display_path(problem_.origin)),
                         fmt::format("this command needs reference/{}/{}.*, which does not exist; add it",
                                     problem_.id, usual_name));
    }
    return source;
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

}  // namespace judge
