#include "judge/formats/groups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "judge/base/words.hpp"
#include "judge/formats/test_folder.hpp"
#include "judge/model/points.hpp"

namespace judge {
namespace {

constexpr double most_points = 1e6;

/// "secret/large/3" is in "large", "secret/3" in "secret", "sample/3" in "sample", and a bare "3" in "tests".
std::string group_name(const std::string& test) {
    const std::vector<std::string> parts = split(test, '/');
    if (is_sample(test)) {
        return "sample";
    }
    if (parts.size() > 2 && lowercase(parts[0]) == "secret") {
        return parts[1] == "sample" ? "secret/sample" : parts[1];
    }
    return parts.size() > 1 ? parts[0] : "tests";
}

std::vector<Group> sort_into_groups(const std::vector<Test>& tests) {
    std::vector<Group> groups;
    std::map<std::string, std::size_t> places;
    for (std::size_t test = 0; test < tests.size(); ++test) {
        const auto [place, is_new] = places.emplace(group_name(tests[test].name), groups.size());
        if (is_new) {
            groups.push_back({.name = place->first});
        }
        groups[place->second].tests.push_back(test);
    }
    return groups;
}

std::size_t find_group(const std::vector<Group>& groups, std::string_view name) {
    if (name.starts_with("secret/") && name != "secret/sample") {
        name.remove_prefix(name.find('/') + 1);
    }
    std::vector<std::string> names;
    std::ranges::transform(groups, std::back_inserter(names), &Group::name);
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        throw ValueError(fmt::format("no folder of tests is called '{}'; {}", name, suggest(name, names)));
    }
    return static_cast<std::size_t>(found - names.begin());
}

bool depends_on(const std::vector<Group>& groups, std::size_t start, std::size_t goal) {
    std::set<std::size_t> seen = {start};
    for (std::vector<std::size_t> waiting = {start}; !waiting.empty();) {
        const std::size_t next = waiting.back();
        waiting.pop_back();
        std::ranges::copy_if(groups[next].needs, std::back_inserter(waiting),
                             [&](std::size_t needed) { return seen.insert(needed).second; });
    }
    return seen.contains(goal);
}

void add_needs(std::vector<Group>& groups, std::size_t group, const yaml::Node& names) {
    for (const std::string& name : names.words()) {
        const std::size_t needed = find_group(groups, name);
        if (depends_on(groups, needed, group)) {
            throw ValueError(fmt::format("needing '{}' creates a cycle, so '{}' could never run; remove it",
                                         name, groups[group].name));
        }
        groups[group].needs.push_back(needed);
    }
}

}  // namespace

double parse_points(const std::string& text) {
    const double points = parse_number(text);
    if (points > most_points) {
        throw ValueError(fmt::format("'{}' is out of range; give 0 to {}", text, format_number(most_points)));
    }
    return points;
}

std::vector<Group> default_groups(const std::vector<Test>& tests) {
    std::vector<Group> groups = sort_into_groups(tests);
    share_points(groups, tests);
    return groups;
}

std::vector<Group> read_groups(const std::vector<Test>& tests, const yaml::Node& settings,
                               yaml::Document& spec) {
    using yaml::Node;
    std::vector<Group> groups = sort_into_groups(tests);
    spec.read_entries(settings, [&](const Node& entry) {
        const std::size_t index = find_group(groups, entry.key);
        Group& group = groups[index];
        const auto read_points = [&](const Node& points) {
            group.has_stated_points = true;
            group.points = parse_points(points.text());
        };
        const auto read_scoring = [&](const Node& scoring) {
            group.scoring = static_cast<Scoring>(scoring.choice({"per-test", "all-or-nothing"}));
        };
        spec.read_keys(entry, {{"points", read_points},
                               {"scoring", read_scoring},
                               {"needs", [&](const Node& names) { add_needs(groups, index, names); }}});
    });
    try {
        share_points(groups, tests);
    } catch (const ValueError& error) {
        const auto stating = std::ranges::find_if(
            tests, [&](const Test& test) { return test.points && test.written_in == spec.file(); });
        const bool is_in_case = settings.line == 0 && stating != tests.end();
        spec.complain(is_in_case ? stating->line : settings.line,
                      fmt::format("{}: {}", is_in_case ? "points" : "groups", error.what()));
    }
    return groups;
}

}  // namespace judge
