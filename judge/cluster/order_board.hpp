#pragma once

#include <deque>
#include <random>

#include "judge/cluster/class_stream.hpp"

namespace judge::cluster {

/// Finds a worker its next order. Classes and their routes take turns, so that a small class does not wait
/// for a large one.
class OrderBoard {
public:
    struct Found {
        ClassStream stream;
        Delivery delivery;
    };

    explicit OrderBoard(Link& link) : link_(link), bell_(link.listen(bell_subject)) {}

    /// Nothing if no work that `card` can take was there when it last looked. Throws as Link does.
    std::optional<Found> next_for(const Card& card);

    /// Returns early if there may be new work.
    void wait(Duration patience);

    [[nodiscard]] const std::set<std::string>& class_ids() const { return class_ids_; }

private:
    void look();

    Link& link_;
    Listener bell_;
    std::chrono::steady_clock::time_point next_look_;
    std::set<std::string> class_ids_;
    std::deque<std::pair<ClassStream, std::string>> routes_;  ///< Those that have not come up empty.
    std::mt19937 random_{std::random_device()()};
};

}  // namespace judge::cluster
