#pragma once

#include <string>
#include <string_view>

#include "judge/grading/checkup.hpp"
#include "judge/report/terminal.hpp"

namespace judge {

std::string_view name_of(LanguageHealth::State state);

std::string render_text(const Checkup& checkup, const Terminal& terminal);

}  // namespace judge
