#pragma once

#include <functional>
#include <string>

namespace judge::cluster {

/// Where long-running work logs. Both functions may be called from any thread, and with untrusted text.
struct Logger {
    std::function<void(const std::string&)> info;
    std::function<void(const std::string&)> warn;
};

}  // namespace judge::cluster
