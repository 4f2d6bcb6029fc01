#include <mutex>

#include "judge/authoring/checks.hpp"
#include "judge/authoring/drafts.hpp"
#include "judge/authoring/generated_files.hpp"
#include "judge/checkers/compare.hpp"

namespace judge {
namespace {

void warn_of_leftovers(Verifier& verifier) {
    std::set<std::string> listed;
    for (const Recipe& recipe : verifier.problem.recipes) {
        listed.insert(recipe.test + ".in");
    }
    for (const std::string& name : generated_files_in(verifier.problem.tests_folder)) {
        const fs::path file = verifier.problem.tests_folder / name;
        if (name.ends_with(".in") && !listed.contains(name) && fs::exists(file)) {
            verifier.warn(file,
                          "the spec no longer lists this generated test; run 'judge generate' to remove it");
        }
    }
}

}  // namespace

void check_generator(Verifier& verifier) {
    const Problem& problem = verifier.problem;
    const auto file_of = [&](const Recipe& recipe, const char* extension) {
        return problem.tests_folder / (recipe.test + extension);
    };
    std::vector<const Recipe*> present;
    for (const Recipe& recipe : problem.recipes) {
        const bool has_input = fs::exists(file_of(recipe, ".in"));
        if (has_input && fs::exists(file_of(recipe, ".ans"))) {
            present.push_back(&recipe);
        } else {
            verifier.error(file_of(recipe, has_input ? ".ans" : ".in"),
                           "the spec lists this test, but the file is missing; run 'judge generate'");
        }
    }

    std::once_flag waited;
    verifier.for_each("generating inputs", present.size(), [&](std::size_t index) {
        const Recipe& recipe = *present[index];
        const Descriptor input = make_input(verifier.programs, recipe);
        if (compare({.kind = Comparison::Kind::exact}, open_file(file_of(recipe, ".in")), input)) {
            std::call_once(waited, wait_for_the_next_second);
            require_repeatable(problem.generator, recipe.test, input, make_input(verifier.programs, recipe));
            verifier.error(
                file_of(recipe, ".in"),
                "this input differs from what the spec generates; run 'judge generate', or fix the spec");
        }
    });
    warn_of_leftovers(verifier);
    if (problem.stress.all && !verifier.has_error_in(problem.generator)) {
        list_inputs(verifier.programs);
    }
}

}  // namespace judge
