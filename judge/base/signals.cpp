#include "judge/base/signals.hpp"

#include <cstring>

namespace judge {

std::string signal_name(int signal) {
    const char* short_name = ::sigabbrev_np(signal);
    return short_name != nullptr ? std::string("SIG") + short_name : "signal " + std::to_string(signal);
}

}  // namespace judge
