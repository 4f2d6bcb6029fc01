// What a teacher should look at before the grades are published.
#pragma once

#include "judge/course/gradebook.hpp"

namespace judge {

/// Adds a warning, unless there are no names.
void warn_of(Gradebook& book, std::string_view what, const std::vector<std::string>& names);

/// Warns of grades that may be unfair, and of students who may be missing by mistake.
void add_warnings(Gradebook& book);

}  // namespace judge
