#include "judge/cluster/worker_registry.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/interrupt.hpp"
#include "judge/base/words.hpp"
#include "judge/cluster/routes.hpp"

namespace judge::cluster {

WorkerRegistry::WorkerRegistry(Broker& broker) : announcements_(broker.listen(workers_subject)) {
    broker.broadcast(wake_up_subject, protocol_version());
}

void WorkerRegistry::update() {
    const Clock::time_point now = Clock::now();
    bool has_changed = false;
    while (const std::optional<std::string> info = announcements_(Duration())) {
        has_changed |= last_seen_.insert_or_assign(*info, now).second;
    }
    has_changed |=
        std::erase_if(last_seen_, [&](const auto& info) { return now - info.second > 3 * heartbeat; }) > 0;
    if (!has_changed) {
        return;
    }
    workers_.clear();
    other_versions_.clear();
    for (const auto& [info, time] : last_seen_) {
        try {
            workers_.push_back(decode<WorkerInfo>(info));
        } catch (const HostError&) {
            other_versions_.insert(info.substr(0, std::min<std::size_t>(info.find('\n'), 60)));
        }
    }
}

void WorkerRegistry::wait_for_workers() {
    const Clock::duration left = asked_ + std::chrono::milliseconds(500) - Clock::now();
    pause_for(std::max(Duration(), std::chrono::ceil<Duration>(left)));
    update();
}

bool WorkerRegistry::can_take(const std::string& class_id, const std::string& route) const {
    return std::ranges::any_of(
        workers_, [&](const WorkerInfo& info) { return cluster::can_take(info, class_id, route); });
}

std::set<std::string> WorkerRegistry::toolchains_for(const std::string& language) const {
    std::set<std::string> toolchains;
    for (const WorkerInfo& info : workers_) {
        if (info.languages.contains(language)) {
            toolchains.insert(info.languages.at(language).toolchain);
        }
    }
    return toolchains;
}

std::string WorkerRegistry::obstacle(const std::string& class_id,
                                     const std::vector<const Language*>& languages,
                                     const std::string& isolation) const {
    if (is_empty() && !other_versions_.empty()) {
        return fmt::format("the workers run {}, and this is {}; install the same release on every machine",
                           *other_versions_.begin(), protocol_version());
    }
    if (is_empty()) {
        return "no worker is on the queue; start one with 'judge worker --queue URL'";
    }
    std::vector<std::string> names;
    for (const Language* language : languages) {
        if (toolchains_for(language->id).empty()) {
            return fmt::format("no worker has {}; install it on one{}", language->name,
                               language->package.empty() ? "" : " (the package " + language->package + ")");
        }
        if (std::ranges::none_of(workers_,
                                 [&](const WorkerInfo& info) { return meets(info, need_for(*language)); })) {
            return fmt::format(
                "no worker defines {} as this machine does; give them all the same languages.yaml",
                language->name);
        }
        names.push_back(language->name);
    }
    for (const WorkerInfo& info : workers_) {
        if (info.declined.contains(class_id)) {
            return fmt::format("the worker {} cannot get the tests: {}", info.name,
                               info.declined.at(class_id));
        }
    }
    return fmt::format("no single worker has {}{}; start one that does", join(names, " and "),
                       isolation.empty() ? "" : " at isolation " + isolation);
}

}  // namespace judge::cluster
