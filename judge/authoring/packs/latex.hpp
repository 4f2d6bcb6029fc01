#pragma once

#include <string>

namespace judge {

/// A statement for an ICPC package, from the Markdown that statements are written in: headings, lists, code
/// and emphasis. Its title and its samples are left out, since the contest's tools add those.
std::string as_latex(const std::string& name, const std::string& markdown);

}  // namespace judge
