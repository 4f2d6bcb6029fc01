#pragma once

#include <string>

namespace judge {

/// A Markdown statement as LaTeX, for an ICPC package. Its title and its samples are left out, since the
/// contest's tools add those.
std::string as_latex(const std::string& name, const std::string& statement);

/// As a page, for DOMjudge, which adds nothing to it.
std::string as_html(const std::string& name, const std::string& statement);

}  // namespace judge
