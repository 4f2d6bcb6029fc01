#include "judge/formats/package/example_submissions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "judge/base/words.hpp"
#include "judge/formats/annotations.hpp"
#include "judge/formats/package/files.hpp"
#include "judge/formats/package/globs.hpp"

namespace judge::package {
namespace {

using yaml::Node;

/// Each folder, its verdict in a legacy package, and its permitted and required ones in a later.
constexpr std::array<std::array<std::string_view, 4>, 6> categories = {
    {{"accepted", "AC", "AC", ""},
     {"wrong_answer", "WA", "AC WA", "WA"},
     {"time_limit_exceeded", "TLE", "AC TLE", "TLE"},
     {"run_time_error", "RTE", "AC RTE", "RTE"},
     {"rejected", "WA TLE RTE", "", "WA TLE RTE"},
     {"brute_force", "TLE RTE", "AC TLE RTE", "TLE RTE"}}};

struct Rule {
    std::string glob;
    Expectation expectation;
    std::string timing;  ///< What use_for_time_limit says.
    std::string language;
    std::string entry_point;

    [[nodiscard]] Expectation with_timing() const {
        Expectation result = expectation;
        const bool by_verdicts = timing.empty() || timing == "true";
        result.must_fit_the_limit |=
            timing == "lower" || (by_verdicts && !expectation.permitted.empty() &&
                                  !expectation.permitted.contains(Verdict::time_limit));
        result.must_exceed_the_limit |=
            timing == "upper" || (by_verdicts && expectation.required == verdicts_for({"TLE"}));
        return result;
    }
};

class RulesReader {
public:
    RulesReader(const Metadata& metadata, Problem& problem)
        : problem_(problem),
          path_(problem.programs_folder / "submissions.yaml"),
          file_(open_settings(path_, problem)) {
        for (const auto& [folder, overall, permitted, required] : categories) {
            Expectation& expectation = add(std::string(folder), "").expectation;
            if (metadata.is_legacy) {
                expectation.overall = verdicts_for(split_words(overall));
                expectation.must_fit_the_limit = overall == "AC";
                expectation.must_exceed_the_limit = overall == "TLE";
            } else {
                expectation.permitted = verdicts_for(split_words(permitted));
                expectation.required = verdicts_for(split_words(required));
            }
        }
        Expectation& partial = add("partially_accepted", "").expectation;
        partial.is_partial = true;
        partial.overall = metadata.is_legacy ? verdicts_for({"AC"}) : partial.overall;
    }

    std::deque<Rule> read() {
        file_.read_entries(file_.root(), [&](const Node& entry) {
            without_braces(entry.key);  // So that a refusal has its line.
            // A usual folder's own name changes its rule; any other key adds one.
            const auto usual = std::ranges::find(rules_, entry.key, &Rule::glob);
            read_rule(entry, usual == rules_.end() ? add(entry.key, "") : *usual);
        });
        file_.finish();
        return std::move(rules_);
    }

private:
    Rule& add(const std::string& glob, const std::string& scope) {
        Rule& rule = rules_.emplace_back();
        rule.glob = glob;
        rule.expectation.scope = scope;
        for (std::size_t test = 0; test < problem_.tests.size(); ++test) {
            if (scope.empty() || matches_glob(scope, problem_.tests[test].name)) {
                rule.expectation.tests.push_back(test);
            }
        }
        return rule;
    }

    void read_rule(const Node& map, Rule& rule) {
        Expectation& expectation = rule.expectation;
        yaml::Keys keys = {
            {"permitted", [&](const Node& node) { expectation.permitted = verdicts_for(node.words()); }},
            {"required", [&](const Node& node) { expectation.required = verdicts_for(node.words()); }},
            {"message", [&](const Node& node) { expectation.message = node.text(); }},
            {"use_for_time_limit",
             [&](const Node& node) {
                 rule.timing = lowercase(node.text());
                 static_cast<void>(node.choice({"false", "true", "lower", "upper"}));
             }},
            {"language", [&](const Node& node) { rule.language = node.text(); }},
            {"entrypoint", [&](const Node& node) { rule.entry_point = node.text(); }},
            {"score", [&](const Node& node) {
                 const std::vector<std::string> ends = node.words();
                 if (ends.empty() || ends.size() > 2) {
                     throw ValueError("give a number, or [lowest, highest]");
                 }
                 expectation.score = {parse_any_score(ends.front()), parse_any_score(ends.back())};
             }}};
        for (const Node& child : map.children) {
            if (child.kind == Node::Kind::map && child.key != "authors" && expectation.scope.empty()) {
                keys.emplace_back(child.key, [&](const Node& node) { read_scoped(node, rule.glob); });
            }
        }
        file_.read_keys(map, ignoring("authors model_solution", keys));
    }

    void read_scoped(const Node& map, const std::string& glob) {
        Rule& rule = add(glob, map.key);
        if (rule.expectation.tests.empty()) {
            problem_.warnings.push_back(
                {.file = path_,
                 .line = map.line,
                 .message = fmt::format("no test matches '{}'; fix or remove it", map.key)});
        }
        read_rule(map, rule);
    }

    Problem& problem_;
    fs::path path_;
    yaml::Document file_;
    std::deque<Rule> rules_;
};

ExampleSubmission example_for(const fs::path& path, const std::deque<Rule>& rules) {
    ExampleSubmission example{.path = path, .category = path.parent_path().filename()};
    for (const Rule& rule : rules) {
        if (matches_glob(rule.glob, example.category + "/" + path.filename().native())) {
            example.language = rule.language.empty() ? example.language : rule.language;
            example.entry_point = rule.entry_point.empty() ? example.entry_point : rule.entry_point;
            if (!rule.expectation.tests.empty()) {
                example.expectations.push_back(rule.with_timing());
            }
        }
    }
    const Annotations annotations = read_annotations(path);
    example.warnings = annotations.warnings;
    // As in DOMjudge, these folders outrank a list of verdicts.
    if (!annotations.verdicts.empty() &&
        !is_one_of(example.category, "accepted wrong_answer time_limit_exceeded run_time_error")) {
        example.expectations.push_back({.overall = annotations.verdicts});
    }
    if (annotations.score) {
        example.expectations.push_back({.score = std::pair(*annotations.score, *annotations.score)});
    }
    return example;
}

}  // namespace

std::vector<ExampleSubmission> read_examples(const Metadata& metadata, Problem& problem) {
    const std::deque<Rule> rules = RulesReader(metadata, problem).read();
    std::vector<ExampleSubmission> examples;
    for (const fs::path& folder : entries_in(problem.programs_folder)) {
        for (const fs::path& path : entries_in(folder)) {
            examples.push_back(example_for(path, rules));
        }
    }
    return examples;
}

}  // namespace judge::package
