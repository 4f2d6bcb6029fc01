// What a teacher should look at before the grades are published.
#pragma once

#include "judge/course/gradebook.hpp"

namespace judge {

/// Adds a warning, unless the book has it already.
void warn(Gradebook& book, const std::string& text);

/// These add one unless their list is empty.
void warn_of(Gradebook& book, std::string_view what, const std::vector<std::string>& names);
void warn_of_students(Gradebook& book, std::string_view what, const std::vector<std::string>& ids);

/// Warns of grades that may be unfair, and of students who may be missing by mistake.
void add_warnings(Gradebook& book);

}  // namespace judge
