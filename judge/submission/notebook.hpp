#pragma once

#include "judge/submission/collect_files.hpp"

namespace judge {

bool is_notebook_name(const fs::path& name);

/// Turns Jupyter notebooks into Python files that hold their code cells. Beside other sources, only the one
/// that is called `wanted_name` is taken. Throws ValueError.
void convert_notebooks(CollectedFiles& collected, const LanguageTable& table, const std::string& wanted_name);

}  // namespace judge
