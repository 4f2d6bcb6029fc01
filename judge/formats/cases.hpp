// One test, as it is written under `cases` or in a NAME.yaml.
#pragma once

#include "judge/formats/named_files.hpp"

namespace judge {

/// Adds to `test` what `map` says. Faults go to `document`.
void read_case(const yaml::Node& map, Test& test, yaml::Document& document, NamedFiles& files);

std::vector<std::string> case_keys();

/// A list of words, or {words: LIST, imports: LIST}.
Banned read_banned(const yaml::Node& node, yaml::Document& document);

}  // namespace judge
