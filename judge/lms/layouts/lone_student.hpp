#pragma once

#include "judge/lms/layouts/layout.hpp"

namespace judge {

/// All of `work` lies in one folder, which is `depth` deep. That is either a wrapper around a class, or the
/// work of a class of one. For a class of one, this gives the part of the paths that names the student.
std::optional<std::size_t> part_of_lone_student(const Download& download, const Items& work,
                                                std::size_t depth);

}  // namespace judge
