// Students often send the same lone source under different names. It is judged once, under a name that is
// nobody's, and each student then reads their own name in the result.
#pragma once

#include "judge/model/judgement.hpp"

namespace judge {

/// The program as it is, unless it is one file whose name makes no difference to it.
Program under_shared_name(Program program);

/// `own_name` is that of the program's main file.
void restore_own_name(Judgement& judgement, const std::string& own_name);

}  // namespace judge
