#pragma once

#include <string_view>

#include "judge/formats/yaml.hpp"

namespace judge::yaml {

/// Takes text as editors save it. Throws InputError for bad syntax, a repeated key, or a tree that aliases or
/// nesting make absurdly large. `file` is only named in errors.
Node parse(const fs::path& file, std::string_view bytes);

}  // namespace judge::yaml
