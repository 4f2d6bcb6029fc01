#include "judge/cluster/crew.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/interrupt.hpp"
#include "judge/base/words.hpp"
#include "judge/cluster/routes.hpp"

namespace judge::cluster {

Crew::Crew(Link& link) : cards_(link.listen(cards_subject)) {
    link.broadcast(bell_subject, dialect());
}

void Crew::update() {
    const Clock::time_point now = Clock::now();
    bool has_changed = false;
    while (const std::optional<std::string> card = cards_(Duration())) {
        has_changed |= last_seen_.insert_or_assign(*card, now).second;
    }
    has_changed |=
        std::erase_if(last_seen_, [&](const auto& card) { return now - card.second > 3 * heartbeat; }) > 0;
    if (!has_changed) {
        return;
    }
    workers_.clear();
    other_dialects_.clear();
    for (const auto& [card, time] : last_seen_) {
        try {
            workers_.push_back(decode<Card>(card));
        } catch (const HostError&) {
            other_dialects_.insert(card.substr(0, std::min<std::size_t>(card.find('\n'), 60)));
        }
    }
}

void Crew::wait_for_cards() {
    const Clock::duration left = asked_ + std::chrono::milliseconds(500) - Clock::now();
    pause_for(std::max(Duration(), std::chrono::ceil<Duration>(left)));
    update();
}

bool Crew::can_take(const std::string& class_id, const std::string& route) const {
    return std::ranges::any_of(workers_,
                               [&](const Card& card) { return cluster::can_take(card, class_id, route); });
}

std::set<std::string> Crew::toolchains_for(const std::string& language) const {
    std::set<std::string> toolchains;
    for (const Card& card : workers_) {
        if (card.skills.contains(language)) {
            toolchains.insert(card.skills.at(language).toolchain);
        }
    }
    return toolchains;
}

std::string Crew::obstacle(const std::string& class_id, const std::vector<const Language*>& languages,
                           const std::string& isolation) const {
    if (is_empty() && !other_dialects_.empty()) {
        return fmt::format("the workers run {}, and this is {}; install the same on every machine",
                           *other_dialects_.begin(), dialect());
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
                                 [&](const Card& card) { return meets(card, need_for(*language)); })) {
            return fmt::format(
                "no worker defines {} as this machine does; give them all the same languages.yaml",
                language->name);
        }
        names.push_back(language->name);
    }
    for (const Card& card : workers_) {
        if (card.declined.contains(class_id)) {
            return fmt::format("the worker {} cannot get the tests: {}", card.name,
                               card.declined.at(class_id));
        }
    }
    return fmt::format("no one worker has {}{}; start one that does", join(names, " and "),
                       isolation.empty() ? "" : " at isolation " + isolation);
}

}  // namespace judge::cluster
