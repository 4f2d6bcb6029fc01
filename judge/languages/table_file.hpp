#pragma once

#include <vector>

#include "judge/formats/yaml.hpp"
#include "judge/languages/language.hpp"

namespace judge {

/// Adds the file's new languages, and changes the keys that it gives for known ones. Throws InputError.
void apply_table(yaml::Document file, std::vector<Language>& languages);

/// One of those in files/, named as it is beside a program. Throws ValueError.
ProgramFile built_in_file(const std::string& name);

}  // namespace judge
