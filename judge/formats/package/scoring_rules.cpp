#include "judge/formats/package/scoring_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/formats/package/files.hpp"

namespace judge::package {
namespace {

using ScoreRule = ScoreTree::ScoreRule;
using OnFailure = ScoreTree::OnFailure;

constexpr double full_marks = 100;

ScoringForm form_in(const DataNode& node) {
    ScoringForm form = node.settings.form;
    for (const DataNode& part : node.parts) {
        form = std::max(form, form_in(part));
    }
    return form;
}

bool has_current_settings(const DataNode& node) {
    return node.settings.file.filename() == "test_group.yaml" ||
           std::ranges::any_of(node.parts, has_current_settings);
}

void apply_grader_flags(const GroupSettings& settings, ScoreTree& score_tree) {
    const std::map<std::string, ScoreRule> score_rules = {{"sum", ScoreRule::sum},
                                                          {"avg", ScoreRule::mean},
                                                          {"min", ScoreRule::least},
                                                          {"max", ScoreRule::most}};
    using enum ScoreTree::VerdictRule;
    const std::map<std::string, ScoreTree::VerdictRule> verdict_rules = {{"first_error", first_error},
                                                                         {"worst_error", worst_error},
                                                                         {"no_errors", worst_error},
                                                                         {"always_accept", always_accept}};
    score_tree.verdict_rule = worst_error;
    for (const std::string& flag : settings.grader_flags) {
        if (score_rules.contains(flag)) {
            score_tree.score_rule = score_rules.at(flag);
        } else if (verdict_rules.contains(flag)) {
            score_tree.verdict_rule = verdict_rules.at(flag);
        } else if (flag == "accept_if_any_accepted") {
            score_tree.accepts_if_any = true;
        } else if (flag != "ignore_sample") {
            throw InputError(
                settings.file,
                fmt::format(
                    "grader_flags: the default grader has no flag '{}'; remove it, or add 'grading: custom'",
                    flag));
        }
    }
}

class RulesBuilder {
public:
    RulesBuilder(const DataNode& data, const Metadata& metadata, Problem& problem)
        : data_(data),
          metadata_(metadata),
          problem_(problem),
          form_(metadata.is_legacy && !has_current_settings(data) ? ScoringForm::legacy : form_in(data)) {}

    void build() {
        ScoreTree root = score_tree_for(data_);
        const bool ignores_sample =
            form_ == ScoringForm::legacy
                ? std::ranges::count(data_.settings.grader_flags, "ignore_sample") > 0 && root.grader.empty()
                : metadata_.is_scored;
        for (ScoreTree& part : root.parts) {
            part.counts = part.name != "sample" || !ignores_sample;
        }
        if (!metadata_.is_scored) {
            root.score_rule = ScoreRule::all_or_nothing;
            root.accept_score = full_marks;
        }
        root.for_each([&](const ScoreTree& node) { add_group(node); });
        for (const auto& [name, settings] : requirers_) {
            add_needs(name, settings);
        }
        problem_.score_tree = std::move(root);
    }

private:
    ScoreTree score_tree_for(const DataNode& node) {
        ScoreTree score_tree{.name = node.name};
        add_parts(node, score_tree);
        if (form_ == ScoringForm::legacy) {
            score_as_legacy(node.settings, score_tree);
        } else if (!metadata_.is_scored) {
            score_tree.on_failure = OnFailure::may_stop;
        } else if (form_ == ScoringForm::draft) {
            score_tree.score_rule =
                node.settings.aggregation == ScoreRule::least ? ScoreRule::least : ScoreRule::sum;
        } else if (node.name.starts_with("secret")) {
            score_as_current(node.settings, score_tree);
        }
        if (!node.settings.require_pass.empty()) {
            requirers_.emplace(node.name, node.settings);
        }
        return score_tree;
    }

    /// In the current form, most folders only keep files tidy.
    void add_parts(const DataNode& node, ScoreTree& score_tree) {
        for (const DataNode& part : node.parts) {
            if (part.test) {
                score_tree.parts.push_back(leaf_for(part, *part.test));
            } else if (form_ != ScoringForm::current || node.name == "data" ||
                       (node.name == "secret" && !part.settings.file.empty())) {
                score_tree.parts.push_back(score_tree_for(part));
            } else {
                add_parts(part, score_tree);
            }
        }
    }

    ScoreTree leaf_for(const DataNode& node, std::size_t test) {
        ScoreFiles& files = problem_.tests[test].options.score_files;
        if (!metadata_.is_scored || (form_ != ScoringForm::legacy && !node.name.starts_with("secret/"))) {
            files = ScoreFiles::ignored;
            return {.test = test};
        }
        if (metadata_.is_legacy && form_ == ScoringForm::legacy) {
            files = metadata_.validator_scores ? ScoreFiles::required : ScoreFiles::forbidden;
        } else if (form_ != ScoringForm::current) {
            files = ScoreFiles::outright;
        }
        return {.test = test,
                .accept_score = files == ScoreFiles::required ? HUGE_VAL : node.settings.accept_score,
                .reject_score = node.settings.reject_score};
    }

    void score_as_legacy(const GroupSettings& settings, ScoreTree& score_tree) const {
        score_tree.on_failure = settings.breaks ? OnFailure::stop : OnFailure::go_on;
        if (settings.has_custom_grader) {
            const std::vector<fs::path> graders = entries_in(problem_.origin / "graders");
            if (graders.size() != 1) {
                throw InputError(problem_.origin / "graders",
                                 "'grading: custom' needs exactly one program here");
            }
            score_tree.grader = graders.front();
            score_tree.grader_arguments = settings.grader_flags;
        } else {
            apply_grader_flags(settings, score_tree);
        }
        if (metadata_.is_scored) {
            score_tree.lowest = settings.lowest;
            score_tree.highest = settings.highest;
            const bool checker_may_score = !metadata_.is_legacy && !problem_.comparison.is_built_in();
            score_tree.reaches_highest =
                settings.has_custom_grader || (checker_may_score && std::isfinite(settings.highest));
        }
    }

    void score_as_current(const GroupSettings& settings, ScoreTree& score_tree) {
        const bool is_secret = score_tree.name == "secret";
        const double most = settings.max_score.value_or(is_secret ? full_marks : HUGE_VAL);
        score_tree.score_rule =
            settings.aggregation.value_or(is_secret ? ScoreRule::sum : ScoreRule::all_or_nothing);
        score_tree.on_failure =
            score_tree.score_rule == ScoreRule::sum || is_secret ? OnFailure::go_on : OnFailure::may_stop;
        score_tree.highest = score_tree.accept_score = most;
        const fs::path file = settings.file.empty() ? problem_.tests_folder / score_tree.name : settings.file;
        const auto cases = std::ranges::count_if(score_tree.parts,
                                                 [](const ScoreTree& part) { return part.test.has_value(); });
        if (score_tree.parts.empty()) {
            throw InputError(file,
                             "this group has no tests, so its points would be free; if the package has "
                             "generators, run them first");
        }
        if (cases > 0 && cases < std::ssize(score_tree.parts)) {
            throw InputError(file,
                             "secret/ has both groups and ungrouped tests; move those tests into a group");
        }
        const auto is_unbounded = [](const ScoreTree& part) {
            return !part.test && std::isinf(part.highest);
        };
        if (std::isinf(most) ? score_tree.score_rule == ScoreRule::all_or_nothing
                             : std::ranges::any_of(score_tree.parts, is_unbounded)) {
            throw InputError(file, "a group here has no 'max_score'; set it in each group's test_group.yaml");
        }
        for (ScoreTree& part : score_tree.parts) {
            if (part.test) {
                part.accept_score = score_tree.score_rule == ScoreRule::sum
                                        ? (most - settings.static_score) / static_cast<double>(cases)
                                        : most;
                const ScoreFiles usual = std::isinf(most) ? ScoreFiles::required : ScoreFiles::optional;
                problem_.tests[*part.test].options.score_files =
                    score_tree.score_rule == ScoreRule::all_or_nothing ? ScoreFiles::forbidden : usual;
            }
        }
    }

    void add_group(const ScoreTree& node) {
        Group group{
            .name = node.name,
            .scoring = node.score_rule == ScoreRule::least || node.score_rule == ScoreRule::all_or_nothing
                           ? Scoring::all_or_nothing
                           : Scoring::per_test};
        for (const ScoreTree& part : node.parts) {
            if (part.test) {
                group.tests.push_back(*part.test);
            }
        }
        if (!group.tests.empty()) {
            group.points = std::isinf(node.best_score()) || !node.counts ? 0 : node.best_score();
            problem_.groups.push_back(std::move(group));
        }
    }

    void add_needs(const std::string& name, const GroupSettings& settings) {
        std::vector<Group>& groups = problem_.groups;
        const auto lies_in = [](const Group& group, const std::string& folder) {
            return is_within(group.name, folder);
        };
        for (const std::string& needed : settings.require_pass) {
            const auto first =
                std::ranges::find_if(groups, [&](const Group& group) { return lies_in(group, name); });
            bool is_known = needed == "sample";
            for (auto earlier = groups.begin(); earlier != first; ++earlier) {
                for (Group& group : groups) {
                    if (lies_in(*earlier, needed) && lies_in(group, name)) {
                        group.needs.push_back(static_cast<std::size_t>(earlier - groups.begin()));
                        is_known = true;
                    }
                }
            }
            if (!is_known) {
                throw InputError(settings.file, fmt::format("require_pass: no earlier group is called '{}'; "
                                                            "write it like sample or secret/group1",
                                                            needed));
            }
        }
    }

    const DataNode& data_;
    const Metadata& metadata_;
    Problem& problem_;
    ScoringForm form_;
    std::map<std::string, GroupSettings> requirers_;
};

}  // namespace

void add_scoring_rules(const DataNode& data, const Metadata& metadata, Problem& problem) {
    RulesBuilder(data, metadata, problem).build();
}

}  // namespace judge::package
