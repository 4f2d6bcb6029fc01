#include "judge/authoring/plain_features.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "judge/base/words.hpp"

namespace judge {
namespace {

struct KeyList {
    std::vector<std::string> keys;

    void add_if(bool is_used, std::string_view key) {
        if (is_used && !key.empty() && std::ranges::count(keys, key) == 0) {
            keys.emplace_back(key);
        }
    }
};

}  // namespace

std::vector<std::string> keys_beyond_plain_tests(const Problem& problem) {
    // In the order of Stimulus::Kind, ExpectedResult::Subject and ExpectedResult::Match.
    constexpr std::array stimuli = {"", "call", "unit_tests", "unit_tests", "lint", "banned"};
    constexpr std::array subjects = {"", "", "", "exit", "", "stderr", "writes"};
    constexpr std::array matches = {"", "contains", "matches", ""};
    KeyList list;
    for (const Test& test : problem.tests) {
        list.add_if(true, stimuli[static_cast<std::size_t>(test.stimulus.kind)]);
        list.add_if(!test.is_plain() && !test.options.arguments.empty(), "args");
        list.add_if(!test.is_plain() && (!test.options.files.empty() || !test.stimulus.files.empty()),
                    "files");
        for (const ExpectedResult& expected : test.expected) {
            list.add_if(true, subjects[static_cast<std::size_t>(expected.subject)]);
            list.add_if(true, matches[static_cast<std::size_t>(expected.match)]);
        }
    }
    return list.keys;
}

std::vector<std::string> keys_beyond_plain_programs(const Problem& problem) {
    KeyList list;
    list.add_if(problem.comparison.kind == Comparison::Kind::contains, "checker: contains");
    list.add_if(!problem.included.empty(), "provide");
    list.add_if(!problem.input_file.empty(), "input_file");
    list.add_if(!problem.output_file.empty(), "output_file");
    list.add_if(problem.limits.processes > 1, "processes");
    list.add_if(problem.checks_memory, "memory_check");
    list.add_if(!problem.banned.words.empty() || !problem.banned.imports.empty(), "banned");
    list.add_if(problem.seed.has_value(), "seed");
    for (const auto& [language, rules] : problem.languages) {
        list.add_if(!rules.tools.compiler.empty(), "compiler");
        list.add_if(!rules.tools.libraries.empty(), "libraries");
        list.add_if(!rules.tools.make_target.empty(), "make");
        list.add_if(!rules.tools.environment.empty(), "environment");
        list.add_if(!rules.tools.class_path.empty(), "class_path");
    }
    return list.keys;
}

void refuse_keys(const std::vector<std::string>& keys, const Problem& problem, std::string_view user,
                 std::string_view fix) {
    if (!keys.empty()) {
        throw InputError(problem.origin,
                         fmt::format("{} cannot carry '{}'; {}", user, join(keys, "', '"), fix));
    }
}

bool has_plain_inputs(const Problem& problem) {
    return keys_beyond_plain_tests(without_source_tests(problem)).empty();
}

void require_plain_inputs(const Problem& problem, std::string_view user) {
    refuse_keys(keys_beyond_plain_tests(without_source_tests(problem)), problem, user,
                "it only makes up inputs and compares outputs, so use 'judge verify --mutants' to find what "
                "the tests miss");
}

Problem without_source_tests(const Problem& problem) {
    return problem.keeping([](const Test& test) { return !test.stimulus.only_reads_source(); });
}

}  // namespace judge
