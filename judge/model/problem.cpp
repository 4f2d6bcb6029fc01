#include "judge/model/problem.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "judge/base/words.hpp"

namespace judge {
namespace {

/// From old indices to new ones.
using Places = std::map<std::size_t, std::size_t>;

std::vector<std::size_t> renumbered(const std::vector<std::size_t>& indices, const Places& places) {
    std::vector<std::size_t> result;
    for (const std::size_t index : indices) {
        if (places.contains(index)) {
            result.push_back(places.at(index));
        }
    }
    return result;
}

}  // namespace

LanguageRules Problem::rules_for(const std::string& language) const {
    const auto rules = languages.find(language);
    LanguageRules result = rules == languages.end() ? LanguageRules() : rules->second;
    result.for_compiler = limits.for_compilers;
    result.tools.seed = seed;
    return result;
}

bool Problem::has_tests_of(Stimulus::Kind kind) const {
    return std::ranges::any_of(tests, [&](const Test& test) { return test.stimulus.kind == kind; });
}

Comparison Problem::comparison_for(const TestOptions& options) const {
    Comparison result = comparison;
    result.arguments.insert(result.arguments.end(), options.checker_arguments.begin(),
                            options.checker_arguments.end());
    return result;
}

std::string Problem::with_constants(std::string text) const {
    // One pass, so that constants which name each other cannot multiply.
    constexpr Bytes most_added = megabytes(1);
    std::string result;
    std::size_t copied = 0;
    for (std::size_t start = text.find("{{"); start != std::string::npos;
         start = text.find("{{", start + 1)) {
        const std::size_t end = std::min(text.find_first_of("{}", start + 2), text.size()) + 2;
        if (const auto constant = constants.find(text.substr(start, end - start));
            constant != constants.end()) {
            result.append(text, copied, start - copied).append(constant->second);
            copied = end;
        }
        if (result.size() > copied + most_added.count) {
            throw InputError(
                origin / "problem.yaml",
                "the constants add more than " + format_bytes(most_added) + " to one file; shorten them");
        }
    }
    text.replace(0, copied, result);
    return text;
}

std::string Problem::in_users_paths(const std::string& text) const {
    return unpacked ? replace_all(text, display_path(real_path(unpacked->path())), display_path(archive))
                    : text;
}

Problem Problem::without_early_stops() const {
    Problem result = *this;
    if (result.score_tree) {
        result.score_tree->for_each([](ScoreTree& node) {
            node.on_failure =
                node.on_failure == ScoreTree::OnFailure::stop ? node.on_failure : ScoreTree::OnFailure::go_on;
        });
    }
    return result;
}

std::vector<fs::path> Problem::secrets() const {
    std::set<fs::path> paths = {tests_folder, programs_folder, origin};
    paths.insert(other_secrets.begin(), other_secrets.end());
    paths.insert(named_files.begin(), named_files.end());
    std::vector<fs::path> programs = {reference, generator, comparison.program, comparison.interactor};
    programs.insert(programs.end(), validators.begin(), validators.end());
    for (const fs::path& program : programs) {
        paths.insert({program, program.parent_path()});
    }
    // The course's other problems are as secret as this one.
    if (const fs::path specs = origin.parent_path(); specs.filename() == "problems") {
        paths.insert({specs, specs.parent_path() / "reference", specs.parent_path() / "testcases"});
    }
    // A test can be a link to a file elsewhere.
    for (const Test& test : tests) {
        for (const fs::path& file : {test.input, test.answer}) {
            if (!is_within(file, tests_folder)) {
                paths.insert({file, file.parent_path()});
            }
        }
    }
    paths.erase(fs::path());
    return {paths.begin(), paths.end()};
}

Problem Problem::keeping(const std::function<bool(const Test&)>& is_wanted) const {
    Problem part = *this;
    part.tests.clear();
    part.groups.clear();
    Places test_places;
    for (std::size_t test = 0; test < tests.size(); ++test) {
        if (is_wanted(tests[test])) {
            test_places[test] = part.tests.size();
            part.tests.push_back(tests[test]);
        }
    }
    if (part.tests.size() < tests.size()) {
        part.score_tree.reset();
    }
    Places group_places;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        if (std::vector<std::size_t> kept = renumbered(groups[group].tests, test_places); !kept.empty()) {
            group_places[group] = part.groups.size();
            Group& added = part.groups.emplace_back(groups[group]);
            added.tests = std::move(kept);
            for (const auto& [test, points] : std::exchange(added.points_of_tests, {})) {
                if (test_places.contains(test)) {
                    added.points_of_tests[test_places[test]] = points;
                }
            }
        }
    }
    for (Group& group : part.groups) {
        group.needs = renumbered(group.needs, group_places);
    }
    return part;
}

}  // namespace judge
