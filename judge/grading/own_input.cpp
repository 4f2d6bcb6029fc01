#include "judge/grading/own_input.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"
#include "judge/grading/crash_rerun.hpp"
#include "judge/grading/judging.hpp"
#include "judge/grading/test_runner.hpp"

namespace judge {
namespace {

constexpr Bytes kept_of_output = kilobytes(64);

/// As a test file would have it, however the editor saved it.
std::string tidied(const std::string& bytes) {
    const std::string text = with_unix_newlines(decode_text(bytes).utf8);
    return text + (text.empty() || text.ends_with('\n') ? "" : "\n");
}

/// Empty lines at the end go, if the validator minds: typing one is too easy.
std::string as_the_problem_likes(ProblemPrograms& programs, const std::string& input) {
    const std::string shorter = input.substr(0, input.find_last_not_of('\n') + 2);
    const bool minds = shorter != input && !programs.problem().package_checks &&
                       programs.validate_input(memory_file(input), "your input");
    return minds ? shorter : input;
}

bool can_check_any_input(const Problem& problem) {
    return !problem.reference.empty() || problem.comparison.has_interaction();
}

TestData data_on(ProblemPrograms& programs, const fs::path& source, const std::string& input) {
    TestData data{.name = "your input", .input = memory_file(input)};
    const Problem& problem = programs.problem();
    data.options.checker_arguments = problem.tests.back().options.checker_arguments;
    data.options.score_files = problem.score_tree ? ScoreFiles::ignored : ScoreFiles::optional;
    // A package's validators may need arguments that only its tests have.
    if (const auto rejection =
            problem.package_checks ? std::nullopt : programs.validate_input(data.input, data.name)) {
        const std::vector<std::string> lines = split(*rejection, '\n');
        throw InputError(source, "this problem never has such an input" +
                                     (lines.empty() ? "" : " (" + lines.back() + ")") +
                                     "; see its statement");
    }
    if (can_check_any_input(problem)) {
        data.answer = programs.answer_to(data.input, "on your input, which may not be a legal one");
    }
    return data;
}

void compile_and_try(ProblemPrograms& programs, const Program& program, const TestData& data,
                     Judgement& judgement) {
    const Build build = build_submission(programs.builder(), programs.problem(), program);
    if (!build.executable) {
        judgement.verdict = Verdict::compile_error;
        judgement.message = build.error_text;
        return;
    }
    auto [result, output] = TestRunner(programs, *build.executable, judgement.limits).attempt(data);
    rule_out_the_toolchain(programs.builder(), programs.problem(), *build.executable, {result});
    locate_crash(programs.builder(), *build.executable, judgement.limits, data.input, result);
    judgement.verdict = result.verdict();
    judgement.tests = {std::move(result)};
    judgement.output = output.read_at(0, kept_of_output.count);
}

}  // namespace

Judgement judge_on_input(ProblemPrograms& programs, const Program& program, const fs::path& source,
                         const std::string& bytes) {
    const Problem untested = programs.problem().keeping([](const Test&) { return false; });
    Judgement judgement =
        judge_error_for(untested, program, programs.builder().languages().named(program.language), "");
    judgement.isolation = name_of(programs.builder().sandbox().level());
    judgement.scope = can_check_any_input(untested) ? Scope::own_input : Scope::own_input_unchecked;
    try {
        compile_and_try(programs, program,
                        data_on(programs, source, as_the_problem_likes(programs, tidied(bytes))), judgement);
    } catch (const HostError& fault) {
        judgement.message = fault.what();
    }
    return judgement;
}

}  // namespace judge
