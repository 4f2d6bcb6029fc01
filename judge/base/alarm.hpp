#pragma once

#include <condition_variable>
#include <mutex>
#include <stop_token>
#include <thread>

#include "judge/base/units.hpp"

namespace judge {

/// Requests a stop after a time, or when it is destroyed.
class Alarm {
public:
    explicit Alarm(Duration time)
        : timer_([this, time](const std::stop_token& destroyed) {
              std::mutex mutex;
              std::unique_lock lock(mutex);
              std::condition_variable_any().wait_for(lock, destroyed, time, [] { return false; });
              source_.request_stop();
          }) {}

    [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::jthread timer_;
};

}  // namespace judge
