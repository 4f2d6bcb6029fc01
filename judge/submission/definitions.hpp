#pragma once

#include <set>
#include <string>

#include "judge/languages/tokens.hpp"

namespace judge {

/// The functions, methods and classes that a source defines, as far as its tokens show. What it only declares
/// or calls is not among them.
std::set<std::string> defined_names(std::string_view source, Syntax syntax);

/// Adds every name that `code` uses.
void add_names_in(std::string_view code, Syntax syntax, std::set<std::string>& names);

/// How many of `names` a source defines.
std::size_t count_defined(const std::set<std::string>& names, std::string_view source, Syntax syntax);

/// "isValid" for "is_valid".
std::string in_camel_case(std::string name);

}  // namespace judge
