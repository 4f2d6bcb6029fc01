#include "judge/report/countdown.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "judge/base/dates.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;

std::string time_left(std::chrono::steady_clock::duration spent, std::size_t done, std::size_t total) {
    if (done == 0 || done == total || spent < 1s) {
        return "";
    }
    const auto left = std::chrono::ceil<std::chrono::seconds>(spent / done * (total - done));
    return fmt::format("about {} left",
                       format_span(left < 1min ? left : std::chrono::round<std::chrono::minutes>(left)));
}

}  // namespace

void Countdown::show(std::string_view activity, std::size_t done, std::size_t total) {
    const Clock::time_point now = Clock::now();
    started_ = done == 0 ? now : started_;
    const std::string remark = time_left(now - started_, done, total);
    if (line_.is_live() && (done == 0 || done == total || now - last_shown_ > 50ms)) {
        line_.show_count(activity, done, total, remark);
        last_shown_ = now;
    } else if (!remark.empty() &&
               now - last_shown_ > std::clamp<Clock::duration>((now - started_) / 2, 2s, 1min)) {
        std::fputs(fmt::format("{} {}/{}, {}\n", activity, done, total, remark).c_str(), stderr);
        last_shown_ = now;
    }
}

}  // namespace judge
