#include "judge/cluster/heartbeat.hpp"

namespace judge::cluster {

Heartbeat::Heartbeat(Broker& broker, std::function<WorkerInfo()> info)
    : broker_(broker),
      info_(std::move(info)),
      wake_up_(broker.listen(wake_up_subject)),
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
        if (Clock::now() < next && !wake_up_(std::chrono::milliseconds(100))) {
            continue;
        }
        next = Clock::now() + heartbeat;
        broker_.broadcast(workers_subject, encode(info_()));
        const std::scoped_lock lock(mutex_);
        std::erase_if(held_, [](const auto& request) { return request.expired(); });
        for (const std::weak_ptr<const Delivery>& request : held_) {
            if (const auto delivery = request.lock()) {
                broker_.answer(*delivery, Answer::still_working);
            }
        }
    }
}

}  // namespace judge::cluster
