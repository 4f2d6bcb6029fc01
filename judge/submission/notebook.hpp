#pragma once

#include "judge/submission/read_submission.hpp"

namespace judge {

bool is_notebook_name(const fs::path& name);

/// Turns Jupyter notebooks into Python files that hold their code cells. Beside other sources, one is taken
/// only if it has the name of the problem's module, and they do not. Throws ValueError.
void convert_notebooks(CollectedFiles& collected, const LanguageTable& table, const SubmissionRules& rules);

}  // namespace judge
