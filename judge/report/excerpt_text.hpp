#pragma once

#include <string>

#include "judge/base/excerpt.hpp"
#include "judge/report/terminal.hpp"

namespace judge {

/// Numbered lines that fit the terminal, with carets under the marked characters. An ellipsis outside the
/// bars shows where a line is clipped.
std::string render_excerpt(const Excerpt& excerpt, const Terminal& terminal);

}  // namespace judge
