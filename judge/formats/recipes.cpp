#include "judge/formats/recipes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "judge/base/words.hpp"

namespace judge {
namespace {

using yaml::Node;

constexpr std::size_t most_recipes = 100'000;
constexpr Bytes most_for_recipes = megabytes(64);

struct Entry {
    std::string test;
    std::optional<std::string> input;
    std::optional<std::vector<std::string>> arguments;
    std::optional<std::size_t> count;
    std::optional<std::size_t> seed;
};

/// Each of its tests gets a copy of the name and the arguments.
Bytes room_for(const Entry& entry) {
    std::size_t each = entry.test.size();
    for (const std::string& argument : entry.arguments.value_or(std::vector<std::string>())) {
        each += sizeof(std::string) + argument.size();
    }
    return {each * entry.count.value_or(1)};
}

std::vector<Recipe> expand(const Entry& entry) {
    if (!is_valid_test_name(entry.test)) {
        throw ValueError(
            "each item needs a 'test' such as secret/large, made of letters, digits, '-', '_' and '/'");
    }
    if (entry.input) {
        if (entry.arguments || entry.count || entry.seed) {
            throw ValueError(
                "'input' does not use the generator; remove it, or remove 'args', 'count' and 'seed'");
        }
        const bool is_ended = entry.input->empty() || entry.input->ends_with('\n');
        return {{.test = entry.test, .literal = *entry.input + (is_ended ? "" : "\n")}};
    }
    std::vector<Recipe> recipes;
    for (std::size_t made = 0; made < entry.count.value_or(1); ++made) {
        const std::size_t seed = entry.seed.value_or(1) + made;
        Recipe& recipe = recipes.emplace_back();
        recipe.test = entry.count ? fmt::format("{}-{}", entry.test, seed) : entry.test;
        recipe.arguments = entry.arguments.value_or(std::vector<std::string>());
        recipe.arguments.push_back(std::to_string(seed));
    }
    return recipes;
}

}  // namespace

void read_recipes(const Node& list, Problem& problem, yaml::Document& spec) {
    std::vector<Recipe>& recipes = problem.recipes;
    std::set<std::string> names;
    Bytes room;
    spec.read_items(list, [&](const Node& item) {
        Entry entry;
        spec.read_keys(
            item, {{"test", [&](const Node& node) { entry.test = node.text(); }},
                   {"input", [&](const Node& node) { entry.input = node.text(); }},
                   {"args", [&](const Node& node) { entry.arguments = node.words(); }},
                   {"count", [&](const Node& node) { entry.count = parse_count(node.text(), most_recipes); }},
                   {"seed", [&](const Node& node) { entry.seed = parse_count(node.text(), largest_seed); }}});
        if (recipes.size() + entry.count.value_or(1) > most_recipes) {
            throw ValueError(
                fmt::format("this makes more than {} tests in all; lower the counts", most_recipes));
        }
        room = room + room_for(entry);
        if (room > most_for_recipes) {
            throw ValueError(fmt::format("the tests' names and arguments are larger than {}; shorten them",
                                         format_bytes(most_for_recipes)));
        }
        for (Recipe& recipe : expand(entry)) {
            if (!names.insert(recipe.test).second) {
                throw ValueError(fmt::format("the test '{}' is made twice; rename one", recipe.test));
            }
            recipes.push_back(std::move(recipe));
        }
        const std::vector<std::string> arguments = entry.arguments.value_or(std::vector<std::string>());
        if (!entry.input && std::ranges::count(problem.stress.seeded, arguments) == 0) {
            problem.stress.seeded.push_back(arguments);
        }
    });
}

void read_stress_plan(const Node& map, StressPlan& plan, yaml::Document& spec) {
    const auto read_seeded = [&](const Node& list) {
        plan.seeded.clear();
        spec.read_items(list, [&](const Node& item) { plan.seeded.push_back(item.words()); });
    };
    spec.read_keys(map, {{"all", [&](const Node& node) { plan.all = node.words(); }}, {"args", read_seeded}});
}

bool is_valid_test_name(std::string_view name) {
    const auto is_valid_part = [](const std::string& part) {
        return !part.empty() && part.front() != '.' && std::ranges::all_of(part, [](char c) {
            return is_letter(c) || is_digit(c) || c == '-' || c == '_' || c == '.';
        });
    };
    return !name.empty() && !name.ends_with('/') && std::ranges::all_of(split(name, '/'), is_valid_part);
}

}  // namespace judge
