#pragma once

#include <optional>

#include "judge/base/byte_reader.hpp"
#include "judge/model/comparison.hpp"

namespace judge {

/// The same lines, each as often, in any order. Blanks at a line's end and empty lines at the file's end do
/// not count. The difference is a line that one file has more often than the other.
std::optional<Difference> compare_unordered(ByteReader& answer, ByteReader& output);

}  // namespace judge
