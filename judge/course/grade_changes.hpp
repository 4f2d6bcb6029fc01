#pragma once

#include "judge/course/gradebook.hpp"

namespace judge {

/// Whose status or grade differs from the last grading's.
std::vector<GradeChange> changes_since(const EarlierResults& earlier, const std::vector<Student>& students);

}  // namespace judge
