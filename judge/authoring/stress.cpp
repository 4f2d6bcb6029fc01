#include "judge/authoring/stress.hpp"

namespace judge {

Stress stress_test(const PreparedProblem& problem, const Program& program, const Budget& budget,
                   const JobPool& pool) try {
    pool.on_progress("compiling", 0, 0);
    InputSource source(problem.programs(), budget);
    auto [judgement, search] = search_for_failure(
        problem, program,
        {.source = &source, .budget = budget, .pool = pool, .judging = {.investigates = true}});
    return {.judgement = std::move(judgement),
            .search = std::move(search),
            .has_validator = !problem.problem().validators.empty()};
} catch (const HostError& fault) {
    return {.judgement = problem.without_tests().judge_error(program, fault.what()),
            .has_validator = !problem.problem().validators.empty()};
}

}  // namespace judge
