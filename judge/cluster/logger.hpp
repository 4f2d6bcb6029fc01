#pragma once

#include <functional>
#include <string>

namespace judge::cluster {

/// How long work tells of itself. Either may be called from any thread, and with anyone's text.
struct Logger {
    std::function<void(const std::string&)> info;
    std::function<void(const std::string&)> warn;
};

}  // namespace judge::cluster
