#pragma once

#include <list>
#include <thread>

#include "judge/cluster/class_stream.hpp"

namespace judge::cluster {

/// A thread that sends the WorkerInfo, and tells the server which jobs it is still working on.
class Heartbeat {
public:
    Heartbeat(Broker& broker, std::function<WorkerInfo()> info);

    /// Sends heartbeats for a job for as long as the result lives.
    [[nodiscard]] std::shared_ptr<const Delivery> hold(Delivery delivery);

private:
    void beat(const std::stop_token& stop);

    Broker& broker_;
    std::function<WorkerInfo()> info_;
    Listener wake_up_;
    std::mutex mutex_;
    std::list<std::weak_ptr<const Delivery>> held_;
    std::jthread thread_;
};

}  // namespace judge::cluster
