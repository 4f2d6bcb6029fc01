#include "judge/cluster/heartbeat.hpp"

namespace judge::cluster {

Heartbeat::Heartbeat(Link& link, std::function<Card()> card)
    : link_(link),
      card_(std::move(card)),
      bell_(link.listen(bell_subject)),
      thread_([this](const std::stop_token& stop) { beat(stop); }) {}

std::shared_ptr<const Delivery> Heartbeat::hold(Delivery delivery) {
    auto held = std::make_shared<const Delivery>(std::move(delivery));
    const std::scoped_lock lock(mutex_);
    held_.push_back(held);
    return held;
}

void Heartbeat::beat(const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;
    for (Clock::time_point next; !stop.stop_requested();) {
        if (Clock::now() < next && !bell_(std::chrono::milliseconds(100))) {
            continue;
        }
        next = Clock::now() + heartbeat;
        link_.broadcast(cards_subject, encode(card_()));
        const std::scoped_lock lock(mutex_);
        std::erase_if(held_, [](const auto& order) { return order.expired(); });
        for (const std::weak_ptr<const Delivery>& order : held_) {
            if (const auto delivery = order.lock()) {
                link_.answer(*delivery, Answer::still_working);
            }
        }
    }
}

}  // namespace judge::cluster
