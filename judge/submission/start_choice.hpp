// Which of several files starts a program. The rules are the same for every language.
#pragma once

#include "judge/languages/language.hpp"
#include "judge/submission/imports.hpp"

namespace judge {

/// As in SubmissionRules.
struct Preference {
    std::string preferred_name;
    std::string entry_point;
    bool has_input = true;
};

/// A file or a class that could start the program.
struct Start {
    std::string name;
    std::size_t file = 0;
    bool is_class = false;
};

/// Sets the program's main file, and records a doubt if another start might be the right one. `starts` is not
/// empty. Throws ValueError if nothing decides between several.
Start choose_start(Program& program, const Language& language, std::vector<Start> starts, const Uses& uses,
                   const Preference& preference);

Doubt other_program_doubt(const std::string& judged, const std::string& other);

}  // namespace judge
