#pragma once

#include <vector>

#include "judge/formats/yaml.hpp"
#include "judge/languages/language.hpp"

namespace judge {

/// Adds the file's new languages, and changes the keys that it gives for known ones. Throws InputError.
void apply_table(yaml::Document file, std::vector<Language>& languages);

}  // namespace judge
