// Has a class judged by the workers on a queue.
#pragma once

#include <deque>

#include "judge/cluster/crew.hpp"
#include "judge/cluster/news.hpp"

namespace judge::cluster {

struct QueueSettings {
    std::string ticket;  ///< The same when a grading is taken up again, and for no other.
    bool resumes = true;
    std::string isolation;  ///< Empty if any will do.
    Duration patience{};    ///< With a server that is down, or work that nobody can take.
};

class Queue : public Venue {
public:
    /// There is a toolbox for each of the assignment's problems.
    Queue(Link& link, const std::deque<Toolbox>& toolboxes, QueueSettings settings, News news);

    std::string conditions_for(const Language& language) override;

    /// Unless the workers now have other toolchains than the one that it was made with.
    bool stands_by(const Judgement& earlier) override;

    void hear(const std::vector<Case>& cases, const Pace& pace) override;

private:
    Link& link_;
    const std::deque<Toolbox>& toolboxes_;
    QueueSettings settings_;
    News news_;
    Crew crew_{link_};
    std::once_flag counted_;
};

}  // namespace judge::cluster
