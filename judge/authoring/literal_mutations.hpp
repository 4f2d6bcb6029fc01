// Wrong versions of a literal, as source text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// One more and one less. None for a form that is not decimal.
std::vector<std::string> mutations_of_number(std::string_view literal);

/// For each word, one with a character changed. Escapes and placeholders stay as they are.
std::vector<std::string> mutations_of_string(std::string_view literal);

}  // namespace judge
