#pragma once

#include <deque>
#include <random>

#include "judge/cluster/class_stream.hpp"

namespace judge::cluster {

/// Finds a worker its next job. Classes and their routes take turns, so that a small class does not wait
/// for a large one.
class JobFinder {
public:
    struct Found {
        ClassStream stream;
        Delivery delivery;
    };

    explicit JobFinder(Broker& broker) : broker_(broker), wake_up_(broker.listen(wake_up_subject)) {}

    /// Nothing if no work that `info` can take was there when it last looked. Throws as Broker does.
    std::optional<Found> next_for(const WorkerInfo& info);

    /// Returns early if there may be new work.
    void wait(Duration timeout);

    [[nodiscard]] const std::set<std::string>& class_ids() const { return class_ids_; }

private:
    void look();

    Broker& broker_;
    Listener wake_up_;
    std::chrono::steady_clock::time_point next_look_;
    std::set<std::string> class_ids_;
    std::deque<std::pair<ClassStream, std::string>> routes_;  ///< Those that have not come up empty.
    std::mt19937 random_{std::random_device()()};
};

}  // namespace judge::cluster
