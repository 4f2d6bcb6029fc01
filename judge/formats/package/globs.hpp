#pragma once

#include <string>

namespace judge::package {

/// `*` stops at a slash, `{a,b}` is either, and a match on a folder counts for all within it.
bool matches_glob(const std::string& glob, const std::string& name);

}  // namespace judge::package
