#pragma once

#include "judge/sandbox/command.hpp"

namespace judge::sandbox {

/// Adds the system's own folders and devices, and drops what is missing or makes no difference. In the
/// result every hidden path lies beneath a readable one, and both lists are sorted, parents first.
View complete(const View& view);

}  // namespace judge::sandbox
