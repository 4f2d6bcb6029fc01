// A package's folders, as the format sees them.
#pragma once

#include "judge/formats/yaml.hpp"
#include "judge/model/problem.hpp"

namespace judge::package {

/// The entries with valid names, sorted by bytes. None if there is no such folder.
std::vector<fs::path> entries_in(const fs::path& folder);

/// Warns of the tests and examples that entries_in() passes over.
void warn_of_names(Problem& problem);

/// Unknown keys become the problem's warnings.
yaml::Document open_settings(const fs::path& file, Problem& problem);

/// As YAML 1.1 has it.
bool parse_flag(const yaml::Node& node);

/// May be negative or infinite.
double parse_any_score(const std::string& text);

/// The words of a list or a scalar, and none for a key without a value.
std::vector<std::string> words_if_any(const yaml::Node& node);

/// Readers that take these keys, and do nothing with them.
yaml::Keys ignoring(std::string_view names, yaml::Keys keys);

}  // namespace judge::package
