#include "judge/authoring/stress.hpp"

#include "judge/grading/crash_rerun.hpp"
#include "judge/grading/judging.hpp"

namespace judge {
namespace {

void compile_and_search(ProblemPrograms& programs, const Program& program, const Budget& budget,
                        const JobPool& pool, Stress& stress) {
    pool.on_progress("compiling", 0, 0);
    InputSource source(programs, budget);
    const Build build = build_submission(programs.builder(), programs.problem(), program);
    if (!build.executable) {
        stress.judgement.verdict = Verdict::compile_error;
        stress.judgement.message = build.error_text;
        return;
    }
    TestRunner runner(programs, *build.executable, stress.judgement.limits);
    Search search = find_counterexample(programs, source, runner, budget, pool);
    if (search.found && search.tried == 1) {
        rule_out_the_toolchain(programs.builder(), programs.problem(), *build.executable,
                               {search.found->result});
    }
    if (search.found) {
        locate_crash(programs.builder(), *build.executable, stress.judgement.limits,
                     memory_file(search.found->generated.input), search.found->result);
    }
    stress.judgement.verdict = search.found ? search.found->result.verdict() : Verdict::accepted;
    stress.search = std::move(search);
}

}  // namespace

Stress stress_test(ProblemPrograms& programs, const Program& program, const Budget& budget,
                   const JobPool& pool) {
    const Problem untested = programs.problem().keeping([](const Test&) { return false; });
    Stress stress{.judgement = judge_error_for(untested, program,
                                               programs.builder().languages().named(program.language), ""),
                  .has_validator = !untested.validator.empty()};
    stress.judgement.isolation = name_of(programs.builder().sandbox().level());
    try {
        compile_and_search(programs, program, budget, pool, stress);
    } catch (const HostError& fault) {
        stress.judgement.message = fault.what();
    }
    return stress;
}

}  // namespace judge
