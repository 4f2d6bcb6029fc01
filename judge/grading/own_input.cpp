#include "judge/grading/own_input.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"
#include "judge/grading/crash_rerun.hpp"
#include "judge/grading/examiner.hpp"
#include "judge/grading/judging.hpp"

namespace judge {
namespace {

constexpr Bytes kept_of_output = kilobytes(64);

/// As a test file would have it, however the editor saved it.
std::string tidied(const std::string& bytes) {
    const std::string text = with_unix_newlines(decode_text(bytes).utf8);
    return text + (text.empty() || text.ends_with('\n') ? "" : "\n");
}

/// Empty lines at the end go, if the validator minds: typing one is too easy.
std::string as_the_problem_likes(Toolbox& tools, const std::string& input) {
    const std::string shorter = input.substr(0, input.find_last_not_of('\n') + 2);
    const bool minds =
        shorter != input && !tools.problem().proofs && tools.objection_to(memory_file(input), "your input");
    return minds ? shorter : input;
}

bool can_check_any_input(const Problem& problem) {
    return !problem.reference.empty() || problem.comparison.is_dialogue();
}

Question question_on(Toolbox& tools, const fs::path& source, const std::string& input) {
    Question question{.name = "your input", .input = memory_file(input)};
    const Problem& problem = tools.problem();
    question.setting.checker_arguments = problem.tests.back().setting.checker_arguments;
    question.setting.score_files = problem.rubric ? ScoreFiles::ignored : ScoreFiles::optional;
    // A package's validators may need arguments that only its tests have.
    if (const auto objection =
            problem.proofs ? std::nullopt : tools.objection_to(question.input, question.name)) {
        const std::vector<std::string> lines = split(*objection, '\n');
        throw InputError(source, "this problem never has such an input" +
                                     (lines.empty() ? "" : " (" + lines.back() + ")") +
                                     "; see its statement");
    }
    if (can_check_any_input(problem)) {
        question.answer = tools.answer_to(question.input, "on your input, which may not be a legal one");
    }
    return question;
}

void compile_and_try(Toolbox& tools, const Program& program, const Question& question, Judgement& judgement) {
    const Build build = build_submission(tools.builder(), tools.problem(), program);
    if (!build.executable) {
        judgement.verdict = Verdict::compile_error;
        judgement.message = build.complaint;
        return;
    }
    auto [result, output] = Examiner(tools, *build.executable, judgement.limits).attempt(question);
    rule_out_the_toolchain(tools.builder(), tools.problem(), *build.executable, {result});
    locate_crash(tools.builder(), *build.executable, judgement.limits, question.input, result);
    judgement.verdict = result.verdict();
    judgement.tests = {std::move(result)};
    judgement.output = output.read_at(0, kept_of_output.count);
}

}  // namespace

Judgement judge_on_input(Toolbox& tools, const Program& program, const fs::path& source,
                         const std::string& bytes) {
    const Problem untested = tools.problem().keeping([](const Test&) { return false; });
    Judgement judgement =
        unjudged(untested, program, tools.builder().languages().named(program.language), "");
    judgement.isolation = name_of(tools.builder().sandbox().level());
    judgement.scope = can_check_any_input(untested) ? Scope::own_input : Scope::own_input_unchecked;
    try {
        compile_and_try(tools, program,
                        question_on(tools, source, as_the_problem_likes(tools, tidied(bytes))), judgement);
    } catch (const HostError& fault) {
        judgement.message = fault.what();
    }
    return judgement;
}

}  // namespace judge
