// Findings as GitHub Actions shows them.
#pragma once

#include <string>
#include <vector>

#include "judge/authoring/verification.hpp"

namespace judge {

/// Workflow commands that pin findings to their files, which are named from `repository`.
std::string render_annotations(const std::vector<Verification>& verifications, const fs::path& repository);

/// Markdown for the step summary.
std::string render_step_summary(const std::vector<Verification>& verifications);

/// `text`, between commands that keep the runner from obeying anything in it.
std::string without_commands(const std::string& text);

}  // namespace judge
