#pragma once

#include <string_view>

#include "judge/base/units.hpp"
#include "judge/formats/yaml.hpp"

namespace judge::yaml {

/// yaml-cpp can take 250 times as much memory.
constexpr Bytes largest_text = megabytes(1);

/// Takes text as editors save it. Throws InputError for bad syntax, a repeated key, or a tree that aliases or
/// nesting make absurdly large. `file` is only named in errors.
Node parse(const fs::path& file, std::string_view bytes, const std::string& encoding = "");

}  // namespace judge::yaml
