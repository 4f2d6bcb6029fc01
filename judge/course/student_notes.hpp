#pragma once

#include "judge/course/gradebook.hpp"

namespace judge {

/// Says why a graded student needs attention, and how their score came about. `row` may be null.
void add_notes(Student& student, const SheetRow* row, const Assignment& assignment);

}  // namespace judge
