#include "judge/cluster/skills.hpp"

#include <fmt/format.h>

#include "judge/cluster/routes.hpp"

namespace judge::cluster {

Skills::Skills(sandbox::Sandbox& sandbox, const LanguageTable& table, std::vector<std::string> wanted,
               Card card, News news)
    : sandbox_(sandbox),
      table_(table),
      wanted_(wanted.empty() ? table.known().ids : std::move(wanted)),
      card_(std::move(card)),
      news_(std::move(news)) {
    wanted_.emplace_back(scripted_language);
    survey();
}

Card Skills::card() const {
    const std::scoped_lock lock(mutex_);
    Card card = card_;
    for (const auto& [id, installed] : installed_) {
        if (!installed.is_broken) {
            card.skills[id] = {.need = need_for(table_.named(id)), .toolchain = installed.version};
        }
    }
    return card;
}

void Skills::survey() {
    for (const std::string& id : wanted_) {
        const Language& language = table_.named(id);
        try {
            look_for(language);
        } catch (const std::runtime_error&) {
            const std::scoped_lock lock(mutex_);
            installed_.erase(language.id);
        }
    }
}

void Skills::doubt(const std::string& language) {
    const std::optional<std::string> fault = self_test(table_.named(language));
    const std::scoped_lock lock(mutex_);
    if (const auto found = installed_.find(language);
        fault && found != installed_.end() && !found->second.is_broken) {
        found->second.is_broken = true;
        news_.warn(fmt::format("taking no {} programs until this is mended: {}", language, *fault));
    }
}

void Skills::decline(const std::string& class_id, const std::string& reason) {
    const std::scoped_lock lock(mutex_);
    if (card_.declined.emplace(class_id, reason).second) {
        news_.warn(fmt::format("taking no more of the class {}: {}", class_id, reason));
    }
}

void Skills::keep_only(const std::set<std::string>& class_ids) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(card_.declined, [&](const auto& entry) { return !class_ids.contains(entry.first); });
}

std::optional<std::string> Skills::self_test(const Language& language) const try {
    Builder(sandbox_, table_, ProgramCache()).require_working(language);
    return std::nullopt;
} catch (const std::runtime_error& fault) {
    return fault.what();
}

void Skills::look_for(const Language& language) {
    const Toolchain toolchain = find_toolchain(language);
    std::unique_lock lock(mutex_);
    const Installed before = installed_.contains(language.id) ? installed_.at(language.id) : Installed();
    lock.unlock();
    const Installed now{
        .identity = toolchain.identity,
        .version = toolchain.identity == before.identity ? before.version : version_of(toolchain),
        .is_broken = before.is_broken && self_test(language)};
    lock.lock();
    installed_[language.id] = now;
}

}  // namespace judge::cluster
