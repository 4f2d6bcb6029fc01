#pragma once

#include <string>

#include "judge/languages/language.hpp"

namespace judge {

/// As in SubmissionRules.
struct Preference {
    std::string preferred_name;
    std::string entry_point;
};

/// Finds where the program starts, names its files as its language needs, and leaves out other programs.
/// Throws ValueError if it cannot choose between several programs.
void find_entry_point(Program& program, const Language& language, const Preference& preference);

/// Whether the file's stem is `name`, whatever its letter case and punctuation.
bool is_called(const fs::path& file, const std::string& name);

}  // namespace judge
