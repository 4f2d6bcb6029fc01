#include "judge/authoring/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "judge/base/words.hpp"
#include "judge/grading/job_pool.hpp"
#include "judge/grading/tool.hpp"

namespace judge {
namespace {

// An ICPC validator's way to say yes. An ordinary program's 0 says so too.
constexpr int valid_by_icpc = 42;

void require_program(const Problem& problem, const fs::path& program, std::string_view file) {
    if (program.empty()) {
        throw InputError(
            problem.origin,
            fmt::format("'generate' needs reference/{}/{}.*, and there is none; add it", problem.id, file));
    }
}

class TestMaker {
public:
    TestMaker(Builder& builder, const Problem& problem)
        : problem_(problem), reference_(builder, problem, problem.reference) {
        if (!std::ranges::all_of(problem.recipes,
                                 [](const Recipe& recipe) { return recipe.literal.has_value(); })) {
            require_program(problem, problem.generator, "generator");
            generator_.emplace(builder, problem, problem.generator);
        }
        if (!problem.validator.empty()) {
            validator_.emplace(builder, problem, problem.validator);
        }
    }

    void make(const Recipe& recipe, const fs::path& folder) const {
        const std::string occasion = "on " + recipe.test;
        const Descriptor input = generator_ && !recipe.literal
                                     ? generator_->output(recipe.arguments, memory_file(), occasion)
                                     : memory_file(recipe.literal.value_or(""));
        validate(input, recipe.test);
        const Descriptor answer = reference_.output({}, input, occasion);

        const fs::path stem = folder / recipe.test;
        fs::create_directories(stem.parent_path());
        open_file(stem.native() + ".in", O_WRONLY | O_CREAT | O_EXCL).write(input);
        open_file(stem.native() + ".ans", O_WRONLY | O_CREAT | O_EXCL).write(answer);
    }

private:
    void validate(const Descriptor& input, const std::string& test) const {
        if (!validator_) {
            return;
        }
        const sandbox::Run run = validator_->run({}, input, "on " + test);
        if (run.status != 0 && run.status != valid_by_icpc) {
            throw ToolError(fmt::format("{} rejects the input of {}; mend the input or the validator\n{}",
                                        display_path(problem_.validator), test,
                                        trim(run.errors + run.output.read_at(0, kilobytes(1).count))));
        }
    }

    const Problem& problem_;
    Tool reference_;
    std::optional<Tool> generator_;
    std::optional<Tool> validator_;
};

}  // namespace

Generated generate_tests(Builder& builder, const Problem& problem, std::size_t jobs,
                         const std::function<void(std::size_t)>& on_progress) {
    if (problem.recipes.empty()) {
        throw InputError(problem.origin,
                         "there is nothing to generate; list the tests under 'generate' in a spec");
    }
    require_program(problem, problem.reference, "solution");
    const TestMaker maker(builder, problem);
    const TemporaryFolder drafts = builder.sandbox().make_folder();

    std::mutex mutex;
    std::size_t made = 0;
    for_each_index(problem.recipes.size(), jobs, [&](std::size_t index) {
        maker.make(problem.recipes[index], drafts.path());
        const std::scoped_lock lock(mutex);
        on_progress(++made);
    });

    return {.problem = problem.id,
            .folder = problem.tests_folder,
            .tests = problem.recipes.size(),
            .files = replace_generated_files(problem.tests_folder, drafts.path())};
}

}  // namespace judge
