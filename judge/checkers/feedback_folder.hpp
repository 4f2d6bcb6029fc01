// What a checker program leaves in its feedback folder, by the ICPC convention.
#pragma once

#include "judge/model/judgement.hpp"

namespace judge {

// The exit statuses of a checker or a validator. A crash gives neither.
constexpr int exit_accepted = 42;
constexpr int exit_rejected = 43;

/// A score that a checker wrote to `file`, as a part of `whole`. Throws ValueError.
double share_in(const std::string& text, std::string_view file, double whole);

/// `points` is what the test is worth; if that is nothing, score.txt changes no share. Throws ValueError for
/// an invalid score. The message is written to follow the checker's name.
CheckerFeedback read_feedback_folder(const fs::path& folder, bool is_accepted, double points,
                                     ScoreFiles score_files = ScoreFiles::optional);

}  // namespace judge
