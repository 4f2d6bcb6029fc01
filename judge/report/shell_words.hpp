#pragma once

#include <string>
#include <vector>

namespace judge {

/// A command that can be pasted into a shell, whatever its words hold. It is printable.
std::string as_shell_command(const std::vector<std::string>& words);

}  // namespace judge
