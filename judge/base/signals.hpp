#pragma once

#include <string>

namespace judge {

/// Such as "SIGSEGV".
std::string signal_name(int signal);

}  // namespace judge
