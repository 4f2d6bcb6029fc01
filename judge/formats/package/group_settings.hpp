// testdata.yaml, test_group.yaml and a case's own settings.
#pragma once

#include "judge/model/problem.hpp"

namespace judge::package {

/// The ways to score have their own keys, which show which one a package means.
enum class ScoringForm : std::uint8_t { current, draft, legacy };

/// The settings that everything in a folder inherits.
struct Inherited {
    TestOptions options;
    std::optional<bool> full_feedback;

    bool breaks = true;
    bool has_custom_grader = false;
    std::vector<std::string> grader_flags;
    double accept_score = 1;
    double reject_score = 0;
    double lowest = -HUGE_VAL;
    double highest = HUGE_VAL;
};

struct GroupSettings : Inherited {
    fs::path file;  ///< Empty if the folder has none.
    ScoringForm form = ScoringForm::current;
    std::optional<double> max_score;
    std::optional<ScoreTree::ScoreRule> aggregation;
    std::vector<std::string> require_pass;
    double static_score = 0;
    std::string hint;
};

/// Both throw InputError.
GroupSettings read_group_settings(const fs::path& folder, const Inherited& inherited, Problem& problem);
GroupSettings read_case_settings(const fs::path& stem, const Inherited& inherited, Problem& problem);

}  // namespace judge::package
