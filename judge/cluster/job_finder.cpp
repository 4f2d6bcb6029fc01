#include "judge/cluster/job_finder.hpp"

#include <algorithm>

#include "judge/cluster/routes.hpp"

namespace judge::cluster {

std::optional<JobFinder::Found> JobFinder::next_for(const WorkerInfo& info) {
    wait(Duration());
    if (std::chrono::steady_clock::now() >= next_look_) {
        look();
    }
    while (!routes_.empty()) {
        const auto [stream, route] = routes_.front();
        routes_.pop_front();
        if (std::optional<Delivery> delivery =
                can_take(info, stream.id(), route) ? stream.next_request(route) : std::nullopt) {
            routes_.emplace_back(stream, route);
            return Found{.stream = stream, .delivery = std::move(*delivery)};
        }
    }
    return std::nullopt;
}

void JobFinder::wait(Duration timeout) {
    for (; wake_up_(timeout); timeout = Duration()) {
        next_look_ = {};
    }
}

void JobFinder::look() {
    const auto classes = ClassStream::all_on(broker_);
    next_look_ = std::chrono::steady_clock::now() + heartbeat;
    class_ids_.clear();
    routes_.clear();
    for (const auto& [stream, routes] : classes) {
        class_ids_.insert(stream.id());
        for (const std::string& route : routes) {
            routes_.emplace_back(stream, route);
        }
    }
    std::ranges::shuffle(routes_, random_);
}

}  // namespace judge::cluster
