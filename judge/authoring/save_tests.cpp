#include "judge/authoring/save_tests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "judge/authoring/drafts.hpp"
#include "judge/authoring/generated_files.hpp"
#include "judge/base/files.hpp"
#include "judge/base/sha256.hpp"
#include "judge/formats/recipes.hpp"
#include "judge/formats/spec_edit.hpp"
#include "judge/formats/test_folder.hpp"
#include "judge/formats/yaml_parser.hpp"
#include "judge/grading/test_files.hpp"

namespace judge {
namespace {

constexpr Bytes longest_literal = kilobytes(2);

/// A spec is for people to read, so a long input is listed by the arguments that made it.
bool goes_by_arguments(const Counterexample& found) {
    const std::string& input = found.generated.input;
    return !found.unshrunk.arguments.empty() &&
           (input.size() > longest_literal.count || !input.ends_with('\n'));
}

class TestNames {
public:
    explicit TestNames(const Problem& problem) {
        for (const Recipe& recipe : problem.recipes) {
            taken_.insert(recipe.test);
        }
        for (const Test& test : problem.tests) {
            taken_.insert(test.name);
            by_digest_.emplace(sha256_hex(open_input(test).read_all()), test.name);
        }
    }

    /// The name of the test with this input, and whether that is a new one.
    std::pair<std::string, bool> name_for(const std::string& input, const std::string& stem) {
        const auto [entry, is_new] = by_digest_.emplace(sha256_hex(input), "");
        for (int number = 1; entry->second.empty(); ++number) {
            if (std::string name = fmt::format("{}-{}", stem, number); taken_.insert(name).second) {
                entry->second = std::move(name);
            }
        }
        return {entry->second, is_new};
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, std::string> by_digest_;
};

}  // namespace

std::string usual_folder_for_new_tests(const Problem& problem) {
    std::vector<std::string> names;
    std::ranges::transform(problem.tests, std::back_inserter(names), &Test::name);
    std::ranges::transform(problem.recipes, std::back_inserter(names), &Recipe::test);
    for (const std::string& name : std::views::reverse(names)) {
        const std::string folder = name.substr(0, name.rfind('/') + 1);
        if (!is_sample(name) && is_valid_test_name(folder + "new")) {
            return folder;
        }
    }
    return "secret/";
}

std::vector<std::string> save_tests(const ProblemPrograms& programs,
                                    const std::vector<Counterexample>& counterexamples,
                                    const std::string& stem, const JobPool& pool) {
    const Problem& problem = programs.problem();
    const auto is_beside = [&](const Test& test) {
        return fs::path(test.name).parent_path() == fs::path(stem).parent_path();
    };
    if (std::ranges::none_of(problem.tests, is_beside) &&
        fs::path(stem).parent_path() / "" != usual_folder_for_new_tests(problem)) {
        throw InputError(problem.tests_folder / fs::path(stem).parent_path(),
                         "there are no tests here, and a new group would change the scoring; choose a folder "
                         "that has some");
    }
    if (fs::is_directory(problem.tests_folder) &&
        !read_tests(problem.tests_folder, Answers::optional).has_usual_names) {
        throw InputError(problem.tests_folder,
                         "a saved test would hide the tests here; first name them NAME.in and NAME.ans");
    }
    const fs::path spec = real_path(problem.origin);
    std::string text = read_input_file(spec, yaml::largest_text);
    TestNames known(problem);
    std::vector<std::string> names;
    std::vector<Recipe> recipes;
    for (const Counterexample& found : counterexamples) {
        const GeneratedTest& generated = goes_by_arguments(found) ? found.unshrunk : found.generated;
        const auto [name, is_new] = known.name_for(generated.input, stem);
        names.push_back(name);
        if (is_new) {
            recipes.push_back(goes_by_arguments(found)
                                  ? Recipe{.test = name, .arguments = generated.arguments}
                                  : Recipe{.test = name, .literal = generated.input});
            text = with_recipe(spec, text, recipes.back());
        }
    }
    if (!recipes.empty()) {
        const TemporaryFolder drafts = draft_tests(programs, recipes, pool);
        // Should the spec then fail to be written, the next `generate` removes these again.
        write_generated_files(problem.tests_folder, drafts.path(), Others::keep);
        write_file_atomically(spec, text);
    }
    return names;
}

}  // namespace judge
