#pragma once

#include <string>
#include <vector>

namespace judge::package {

/// The patterns that it stands for. Throws ValueError if they are too many.
std::vector<std::string> without_braces(const std::string& glob);

/// `*` stops at a slash, `{a,b}` is either, and a match on a folder counts for all within it. Throws as
/// without_braces does.
bool matches_glob(const std::string& glob, const std::string& name);

}  // namespace judge::package
