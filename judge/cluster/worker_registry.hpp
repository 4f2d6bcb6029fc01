#pragma once

#include "judge/cluster/class_stream.hpp"

namespace judge::cluster {

/// The workers that have sent their WorkerInfo recently.
class WorkerRegistry {
public:
    /// Asks for their WorkerInfo, and does not wait.
    explicit WorkerRegistry(Broker& broker);

    /// Takes in what has arrived, and forgets those who have fallen silent.
    void update();

    /// Until those who are there have had the time to answer.
    void wait_for_workers();

    [[nodiscard]] bool is_empty() const { return workers_.empty(); }
    [[nodiscard]] bool can_take(const std::string& class_id, const std::string& route) const;

    /// Of those who have the language.
    [[nodiscard]] std::set<std::string> toolchains_for(const std::string& language) const;

    /// Why nobody takes work that needs all of these, and the fix. `isolation` is empty if any will do.
    [[nodiscard]] std::string obstacle(const std::string& class_id,
                                       const std::vector<const Language*>& languages,
                                       const std::string& isolation) const;

private:
    using Clock = std::chrono::steady_clock;

    Listener announcements_;
    Clock::time_point asked_ = Clock::now();
    std::map<std::string, Clock::time_point> last_seen_;  ///< By the encoded WorkerInfo.
    std::vector<WorkerInfo> workers_;
    std::set<std::string> other_versions_;
};

}  // namespace judge::cluster
