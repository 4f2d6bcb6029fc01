// Tests that are interactive, or have several passes, or both.
#pragma once

#include "judge/grading/toolbox.hpp"

namespace judge {

struct Dialogue {
    /// How the last pass ended, with the most time and memory of any. Its output is the transcript. Where the
    /// interactor rejected first, the program counts as having ended well.
    sandbox::Run run;
    Ruling ruling;  ///< It counts only if the program ended well.
};

/// Throws HostError.
Dialogue hold_dialogue(Toolbox& tools, const sandbox::Command& submission, const Question& question,
                       sandbox::Company company);

}  // namespace judge
