// The ICPC package format's names for languages.
#pragma once

#include <string>

#include "judge/base/paths.hpp"

namespace judge {

/// Goes by the extension, in which letter case counts. Empty if that is not known.
std::string language_code_of(const fs::path& file, std::string_view contents);

/// The id that such a language has, or would have, in the language table.
std::string language_id_for(const std::string& code);

/// Checktestdata and VIVA, which only describe inputs.
bool is_validator_language(std::string_view code);

}  // namespace judge
