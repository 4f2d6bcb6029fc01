#pragma once

#include <string>
#include <string_view>

#include "judge/grading/host_check.hpp"
#include "judge/report/terminal.hpp"

namespace judge {

std::string_view name_of(LanguageHealth::State state);

std::string render_text(const HostCheck& host_check, const Terminal& terminal);

}  // namespace judge
