#pragma once

#include <string>

#include "judge/base/excerpt.hpp"
#include "judge/report/terminal.hpp"

namespace judge {

/// Numbered lines that fit the terminal, with carets under the marked characters. An ellipsis outside the
/// bars shows where a line is clipped.
std::string render_excerpt(const Excerpt& excerpt, const Terminal& terminal);

/// A line as printable text, in three parts. Without a mark, all of it is `before`.
struct DrawnLine {
    std::string before;
    std::string marked;
    std::string after;
};

/// For a page, which has room for all of it.
DrawnLine draw_whole(const ExcerptLine& line);

}  // namespace judge
