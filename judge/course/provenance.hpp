#pragma once

#include "judge/course/judged_class.hpp"

namespace judge {

/// Fills in the class's workers, toolchains and isolation, and warns where students were not treated alike.
void record_provenance(const std::vector<StudentWork>& works, JudgedClass& judged);

}  // namespace judge
