#pragma once

#include <string>
#include <vector>

#include "judge/authoring/verification.hpp"
#include "judge/report/terminal.hpp"

namespace judge {

/// One problem: what was checked, then each finding.
std::string render_text(const Verification& verification, const Terminal& terminal);

/// "2 errors, 1 warning", or "valid".
std::string describe_outcome(const Verification& verification);

/// "file:line: message", without repeating a file that the message starts with.
std::string describe(const Finding& finding);

/// The last line, for the whole run.
std::string render_summary(const std::vector<Verification>& verifications, const Terminal& terminal);

}  // namespace judge
