#pragma once

#include <chrono>

#include "judge/report/progress_line.hpp"

namespace judge {

/// Progress with the time that is left. In a log, where a line cannot be drawn over, it writes one now and
/// then.
class Countdown {
public:
    void show(std::string_view activity, std::size_t done, std::size_t total);

private:
    using Clock = std::chrono::steady_clock;

    ProgressLine line_;
    Clock::time_point started_ = Clock::now();
    Clock::time_point last_shown_ = started_;
};

}  // namespace judge
