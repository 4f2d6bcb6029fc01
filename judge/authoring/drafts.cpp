#include "judge/authoring/drafts.hpp"

#include <fmt/format.h>

#include <ctime>
#include <thread>

#include "judge/base/excerpt.hpp"
#include "judge/checkers/compare.hpp"

namespace judge {
namespace {

std::string line_at(const Descriptor& file, std::optional<std::uint64_t> offset) {
    for (const ExcerptLine& line : excerpt_around(file, offset.value_or(0)).lines) {
        if (line.mark) {
            return fmt::format("line {}: {}", line.number, line.bytes);
        }
    }
    return "nothing";
}

void draft(const ProblemPrograms& programs, const Recipe& recipe, const fs::path& stem) {
    const Descriptor input = make_input(programs, recipe);
    if (const std::optional<std::string> rejection = programs.validate_input(input, recipe.test)) {
        const fs::path& validator = programs.problem().validators.front();
        throw ProblemError(validator,
                           fmt::format("{} rejects the input of {}; fix the input or the validator\n{}",
                                       display_path(validator), recipe.test, *rejection));
    }
    const Descriptor answer = programs.answer_to(input, "on " + recipe.test);
    fs::create_directories(stem.parent_path());
    open_file(stem.native() + ".in", O_WRONLY | O_CREAT | O_EXCL).write(input);
    open_file(stem.native() + ".ans", O_WRONLY | O_CREAT | O_EXCL).write(answer);
}

void draft_again(const ProblemPrograms& programs, const Recipe& recipe, const fs::path& stem) {
    const Descriptor input = open_file(stem.native() + ".in");
    require_repeatable(programs.problem().generator, recipe.test, input, make_input(programs, recipe));
    require_repeatable(programs.problem().reference, recipe.test, open_file(stem.native() + ".ans"),
                       programs.answer_to(input, "on " + recipe.test));
}

}  // namespace

Descriptor make_input(const ProblemPrograms& programs, const Recipe& recipe) {
    return recipe.literal ? memory_file(*recipe.literal)
                          : programs.generator().output(recipe.arguments, memory_file(), "on " + recipe.test);
}

TemporaryFolder draft_tests(const ProblemPrograms& programs, const std::vector<Recipe>& recipes,
                            const JobPool& pool) {
    TemporaryFolder drafts = programs.builder().sandbox().make_folder();
    pool.for_each("generating", recipes.size(), [&](std::size_t index) {
        draft(programs, recipes[index], drafts.path() / recipes[index].test);
    });
    wait_for_the_next_second();
    pool.for_each("generating again, to compare", recipes.size(), [&](std::size_t index) {
        draft_again(programs, recipes[index], drafts.path() / recipes[index].test);
    });
    return drafts;
}

void wait_for_the_next_second() {
    for (const std::time_t now = std::time(nullptr); std::time(nullptr) == now;) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

void require_repeatable(const fs::path& program, const std::string& name, const Descriptor& first,
                        const Descriptor& second) {
    if (const std::optional<Difference> difference =
            compare({.kind = Comparison::Kind::exact}, first, second)) {
        throw ProblemError(
            program, fmt::format("{} is not deterministic: two runs on {} differ; make its output depend "
                                 "only on its arguments and its input\nfirst run, {}\nsecond run, {}",
                                 display_path(program), name, line_at(first, difference->in_answer),
                                 line_at(second, difference->in_output)));
    }
}

}  // namespace judge
