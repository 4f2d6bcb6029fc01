#include "judge/formats/recipes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "judge/base/words.hpp"

namespace judge {
namespace {

using yaml::Node;

constexpr std::size_t most_recipes = 100'000;

struct Entry {
    std::string test;
    std::optional<std::string> input;
    std::optional<std::vector<std::string>> arguments;
    std::optional<int> count;
};

int parse_count(const std::string& text) {
    const double count = parse_number(text);
    if (count < 1 || count > most_recipes || count != std::floor(count)) {
        throw ValueError(fmt::format("'{}' is not a whole number from 1 to {}", text, most_recipes));
    }
    return static_cast<int>(count);
}

std::vector<Recipe> expand(const Entry& entry) {
    if (!is_valid_test_name(entry.test)) {
        throw ValueError(
            "each item needs a 'test' such as secret/large, made of letters, digits, '-', '_' and '/'");
    }
    if (entry.input) {
        if (entry.arguments || entry.count) {
            throw ValueError("'input' is the whole test; remove it, or remove 'args' and 'count'");
        }
        const bool is_ended = entry.input->empty() || entry.input->ends_with('\n');
        return {{.test = entry.test, .literal = *entry.input + (is_ended ? "" : "\n")}};
    }
    std::vector<Recipe> recipes;
    for (int seed = 1; seed <= entry.count.value_or(1); ++seed) {
        Recipe& recipe = recipes.emplace_back();
        recipe.test = entry.count ? fmt::format("{}-{}", entry.test, seed) : entry.test;
        recipe.arguments = entry.arguments.value_or(std::vector<std::string>());
        recipe.arguments.push_back(std::to_string(seed));
    }
    return recipes;
}

}  // namespace

std::vector<Recipe> read_recipes(const Node& list, yaml::Document& spec) {
    std::vector<Recipe> recipes;
    std::set<std::string> names;
    spec.read_items(list, [&](const Node& item) {
        Entry entry;
        spec.read_keys(item, {{"test", [&](const Node& node) { entry.test = node.text(); }},
                              {"input", [&](const Node& node) { entry.input = node.text(); }},
                              {"args", [&](const Node& node) { entry.arguments = node.words(); }},
                              {"count", [&](const Node& node) { entry.count = parse_count(node.text()); }}});
        if (recipes.size() + static_cast<std::size_t>(entry.count.value_or(1)) > most_recipes) {
            throw ValueError(
                fmt::format("this makes more than {} tests in all; lower the counts", most_recipes));
        }
        for (Recipe& recipe : expand(entry)) {
            if (!names.insert(recipe.test).second) {
                throw ValueError(fmt::format("the test '{}' is made twice; rename one", recipe.test));
            }
            recipes.push_back(std::move(recipe));
        }
    });
    return recipes;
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
