#include "judge/formats/package/group_settings.hpp"

#include <algorithm>

#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/package/files.hpp"

namespace judge::package {
namespace {

using yaml::Node;

/// For all validators, or by name, or as {name, flags}.
std::map<std::string, std::vector<std::string>> arguments_by_validator(const Node& node) {
    if (node.kind != Node::Kind::map) {
        return {{"", words_if_any(node)}};
    }
    std::map<std::string, std::vector<std::string>> arguments;
    for (const Node& entry : node.children) {
        arguments[entry.key] = words_if_any(entry);
    }
    if (arguments.contains("name") && arguments.contains("flags")) {
        return {{join(arguments["name"], " "), arguments["flags"]}};
    }
    return arguments;
}

ScoreTree::ScoreRule parse_aggregation(const Node& node) {
    using enum ScoreTree::ScoreRule;
    return std::array{all_or_nothing, sum, least}[node.choice({"pass-fail", "sum", "min"})];
}

yaml::Keys legacy_keys(GroupSettings& group) {
    yaml::Keys keys = {
        {"on_reject", [&](const Node& node) { group.breaks = node.choice({"break", "continue"}) == 0; }},
        {"grading",
         [&](const Node& node) { group.has_custom_grader = node.choice({"default", "custom"}) == 1; }},
        {"grader_flags", [&](const Node& node) { group.grader_flags = words_if_any(node); }},
        {"accept_score", [&](const Node& node) { group.accept_score = parse_any_score(node.text()); }},
        {"reject_score", [&](const Node& node) { group.reject_score = parse_any_score(node.text()); }},
        {"range", [&](const Node& node) {
             if (node.words().size() != 2) {
                 throw ValueError("give the lowest and the highest score, as in '0 100'");
             }
             group.lowest = parse_any_score(node.words().front());
             group.highest = parse_any_score(node.words().back());
         }}};
    for (auto& [name, reader] : keys) {
        reader = [&group, read = reader](const Node& node) {
            group.form = ScoringForm::legacy;
            read(node);
        };
    }
    return keys;
}

void read_file_into(GroupSettings& group, const fs::path& path, Problem& problem) {
    if (!fs::is_regular_file(path)) {
        return;
    }
    group.file = path;
    yaml::Document file = open_settings(path, problem);
    const auto for_checker = [&](const Node& node) { group.options.checker_arguments = words_if_any(node); };
    const auto for_validators = [&](const Node& node) {
        group.options.validator_arguments = arguments_by_validator(node);
    };
    const auto read_draft = [&](const Node& map) {
        group.form = std::max(group.form, ScoringForm::draft);
        file.read_keys(
            map,
            ignoring("max_score",
                     {{"score", [&](const Node& node) { group.accept_score = parse_any_score(node.text()); }},
                      {"aggregation", [&](const Node& node) { group.aggregation = parse_aggregation(node); }},
                      {"require_pass", [&](const Node& node) { group.require_pass = words_if_any(node); }}}));
    };
    yaml::Keys keys = legacy_keys(group);
    keys.insert(
        keys.end(),
        {{"args", [&](const Node& node) { group.options.arguments = words_if_any(node); }},
         {"output_validator_args", for_checker},
         {"output_validator_flags", for_checker},
         {"input_validator_args", for_validators},
         {"input_validator_flags", for_validators},
         {"full_feedback", [&](const Node& node) { group.full_feedback = parse_flag(node); }},
         {"hint", [&](const Node& node) { group.hint = node.text(); }},
         {"scoring", read_draft},
         {"max_score", [&](const Node& node) { group.max_score = parse_any_score(node.text()); }},
         {"score_aggregation", [&](const Node& node) { group.aggregation = parse_aggregation(node); }},
         {"require_pass", [&](const Node& node) { group.require_pass = words_if_any(node); }},
         {"static_validation_score", [&](const Node& node) {
              group.static_score = node.text() == "pass-fail" ? 0 : parse_number(node.text());
          }}});
    file.read_keys(
        file.root(),
        ignoring("description static_validator_args input_visualizer_args output_visualizer_args", keys));
    file.finish();
}

}  // namespace

GroupSettings read_group_settings(const fs::path& folder, const Inherited& inherited, Problem& problem) {
    GroupSettings group{inherited};
    read_file_into(group, folder / "testdata.yaml", problem);
    read_file_into(group, folder / "test_group.yaml", problem);
    return group;
}

GroupSettings read_case_settings(const fs::path& stem, const Inherited& inherited, Problem& problem) {
    GroupSettings own{inherited};
    own.hint = trim(try_read_file(stem.native() + ".hint").value_or(""));
    read_file_into(own, stem.native() + ".yaml", problem);
    if (const fs::path files = stem.native() + ".files"; fs::is_directory(files)) {
        own.options.files = files;
    }
    return own;
}

}  // namespace judge::package
