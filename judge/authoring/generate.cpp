#include "judge/authoring/generate.hpp"

#include <algorithm>

#include "judge/authoring/drafts.hpp"

namespace judge {

Generated generate_tests(const Engine& engine, const Problem& problem, const JobPool& pool) {
    if (problem.recipes.empty() && !std::ranges::all_of(problem.tests, &Test::is_plain)) {
        return {.problem = problem.id, .folder = problem.tests_folder};
    }
    if (problem.recipes.empty()) {
        throw InputError(problem.origin,
                         "there is nothing to generate; list the tests under 'generate' in a spec");
    }

    const TemporaryFolder drafts = draft_tests(engine.prepare(problem).programs(), problem.recipes, pool);
    return {.problem = problem.id,
            .folder = problem.tests_folder,
            .tests = problem.recipes.size(),
            .files = write_generated_files(problem.tests_folder, drafts.path(), Others::remove)};
}

}  // namespace judge
