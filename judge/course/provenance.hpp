#pragma once

#include "judge/course/gradebook.hpp"

namespace judge {

/// Fills in the book's workers, toolchains and isolation, and warns where students were not treated alike.
void record_provenance(const std::vector<StudentWork>& works, Gradebook& book);

}  // namespace judge
