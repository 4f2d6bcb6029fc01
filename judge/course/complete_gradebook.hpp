// Everyone and everything is accounted for.
#pragma once

#include "judge/course/gradebook.hpp"

namespace judge {

/// Gives each student a file name, each entry its fate and the sheet its cells, and adds the warnings that
/// come of those.
void complete_gradebook(Gradebook& book);

}  // namespace judge
