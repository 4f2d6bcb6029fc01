// A few lines of a file of any size, small enough to keep and to show.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "judge/base/descriptor.hpp"

namespace judge {

struct ExcerptLine {
    std::uint64_t number = 1;
    std::string bytes;  ///< Without the newline; never cut inside a UTF-8 character.
    bool clipped_left = false;
    bool clipped_right = false;
    std::optional<std::size_t> mark;  ///< The byte to point at; may be one past the last.
    std::size_t mark_length = 1;      ///< In bytes.
    bool ends_the_file = false;       ///< No newline follows.
};

struct Excerpt {
    std::vector<ExcerptLine> lines;  ///< None for an empty file.
    bool continues = false;          ///< More lines follow.
};

Excerpt excerpt_of_start(const Descriptor& file);

/// The lines around byte `offset`, which is marked. It may be the end of the file.
Excerpt excerpt_around(const Descriptor& file, std::uint64_t offset);

/// Stretches the two marks over all that differs between their lines.
void widen_marks(Excerpt& left, Excerpt& right);

}  // namespace judge
