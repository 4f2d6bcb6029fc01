#pragma once

#include <optional>

#include "judge/base/descriptor.hpp"
#include "judge/model/comparison.hpp"

namespace judge {

bool has_tolerance(const Comparison& comparison);

/// The largest error of a number in an accepted output, as a share of the error that is allowed. Nothing if
/// the output does not match the answer word for word.
std::optional<double> tolerance_used(const Comparison& comparison, const Descriptor& answer,
                                     const Descriptor& output);

}  // namespace judge
