#include "judge/grading/engine.hpp"

#include "judge/grading/time_limit_inference.hpp"
#include "judge/grading/unit_listing.hpp"

namespace judge {

Engine Engine::renewed() const {
    Engine engine = *this;
    engine.builder_ = builder_->renewed();
    return engine;
}

PreparedProblem Engine::prepare(Problem problem, const JobPool& pool, TimeLimitInference inference) const {
    if (problem.has_tests_of(Stimulus::Kind::unit_file)) {
        pool.on_progress("listing the unit tests", 0, 0);
        problem = with_listed_unit_tests(std::move(problem), *builder_);
    }
    if (problem.lacks_time_limit && inference != TimeLimitInference::none) {
        // The limits of the problem's own programs follow from its time limit, so these are not kept.
        const PreparedProblem provisional(
            std::make_shared<const ProblemPrograms>(builder_, std::move(problem)));
        problem = with_inferred_time_limit(
            provisional, pool,
            inference == TimeLimitInference::cached ? builder_->cache().folder() : fs::path());
    }
    return PreparedProblem(std::make_shared<const ProblemPrograms>(builder_, std::move(problem)));
}

}  // namespace judge
