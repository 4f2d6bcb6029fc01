// Judges programs on this machine for anyone who grades through the queue.
#pragma once

#include "judge/cluster/broker.hpp"
#include "judge/cluster/logger.hpp"
#include "judge/grading/engine.hpp"

namespace judge::cluster {

/// A job that has killed a worker, or been returned to the queue, this many times is not tried again.
constexpr std::uint64_t most_tries = 4;

struct WorkerSettings {
    std::string name;
    std::size_t jobs = 1;
    std::vector<std::string> languages;  ///< None means all that are installed.
    std::vector<fs::path> secrets;
};

/// Takes jobs until is_asked_to_stop(), and then finishes the running ones. It waits out any outage. Throws
/// HostError if it has no language, or the server shuts it out.
void work(Broker& broker, const Engine& engine, const WorkerSettings& settings, const Logger& logger);

}  // namespace judge::cluster
