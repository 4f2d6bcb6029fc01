// What a teacher should look at before the grades go out. None of it is made printable yet.
#pragma once

#include "judge/report/class_report.hpp"

namespace judge {

/// Cases that need the same next step.
struct Attention {
    struct Case {
        std::string cause;  ///< Empty if the title says it all.
        std::vector<std::string> ids;
    };

    std::string title;
    bool holds_grades_back = false;
    std::vector<Case> cases;
    std::string step;
    std::optional<Doubt::Kind> doubt;
    std::size_t task = 0;
    std::vector<std::size_t> tests;  ///< Of that task.
};

/// The most urgent first.
std::vector<Attention> attention_in(const ClassReport& report);

}  // namespace judge
