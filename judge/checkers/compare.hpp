#pragma once

#include <optional>

#include "judge/base/descriptor.hpp"
#include "judge/model/comparison.hpp"

namespace judge {

/// The first difference that counts, or nothing if the output is right. Streams both files.
/// Except under `exact` and `icpc`, a byte order mark at the start of the answer is not part of it.
std::optional<Difference> compare(const Comparison& comparison, const Descriptor& answer,
                                  const Descriptor& output);

}  // namespace judge
