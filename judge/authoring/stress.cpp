#include "judge/authoring/stress.hpp"

#include "judge/grading/crash_rerun.hpp"
#include "judge/grading/judging.hpp"

namespace judge {
namespace {

void compile_and_search(Toolbox& tools, const Program& program, const Budget& budget, const Pace& pace,
                        Stress& stress) {
    pace.on_progress("compiling", 0, 0);
    InputSource source(tools, budget);
    const Build build = build_submission(tools.builder(), tools.problem(), program);
    if (!build.executable) {
        stress.judgement.verdict = Verdict::compile_error;
        stress.judgement.message = build.complaint;
        return;
    }
    Examiner examiner(tools, *build.executable, stress.judgement.limits);
    Search search = find_counterexample(tools, source, examiner, budget, pace);
    if (search.found && search.tried == 1) {
        rule_out_the_toolchain(tools.builder(), tools.problem(), *build.executable, {search.found->result});
    }
    if (search.found) {
        locate_crash(tools.builder(), *build.executable, stress.judgement.limits,
                     memory_file(search.found->trial.input), search.found->result);
    }
    stress.judgement.verdict = search.found ? search.found->result.verdict() : Verdict::accepted;
    stress.search = std::move(search);
}

}  // namespace

Stress stress_test(Toolbox& tools, const Program& program, const Budget& budget, const Pace& pace) {
    const Problem untested = tools.problem().keeping([](const Test&) { return false; });
    Stress stress{
        .judgement = unjudged(untested, program, tools.builder().languages().named(program.language), ""),
        .has_validator = !untested.validator.empty()};
    stress.judgement.isolation = name_of(tools.builder().sandbox().level());
    try {
        compile_and_search(tools, program, budget, pace, stress);
    } catch (const HostError& fault) {
        stress.judgement.message = fault.what();
    }
    return stress;
}

}  // namespace judge
