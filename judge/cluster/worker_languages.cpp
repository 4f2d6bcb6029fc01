#include "judge/cluster/worker_languages.hpp"

#include <fmt/format.h>

#include "judge/cluster/routes.hpp"

namespace judge::cluster {

WorkerLanguages::WorkerLanguages(const Engine& engine, std::vector<std::string> wanted, WorkerInfo info,
                                 Logger logger)
    : engine_(engine),
      table_(engine.languages()),
      wanted_(wanted.empty() ? table_.known().ids : std::move(wanted)),
      info_(std::move(info)),
      logger_(std::move(logger)) {
    wanted_.emplace_back(scripted_language);
    rescan();
}

WorkerInfo WorkerLanguages::info() const {
    const std::scoped_lock lock(mutex_);
    WorkerInfo info = info_;
    for (const auto& [id, installed] : installed_) {
        if (!installed.is_broken) {
            info.languages[id] = {.need = need_for(table_.named(id)), .toolchain = installed.version};
        }
    }
    return info;
}

void WorkerLanguages::rescan() {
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

void WorkerLanguages::recheck(const std::string& language) {
    const std::optional<std::string> fault = self_test(table_.named(language));
    const std::scoped_lock lock(mutex_);
    if (const auto found = installed_.find(language);
        fault && found != installed_.end() && !found->second.is_broken) {
        found->second.is_broken = true;
        logger_.warn(fmt::format("taking no {} programs until this is fixed: {}", language, *fault));
    }
}

void WorkerLanguages::decline(const std::string& class_id, const std::string& reason) {
    const std::scoped_lock lock(mutex_);
    if (info_.declined.emplace(class_id, reason).second) {
        logger_.warn(fmt::format("taking no more jobs from the class {}: {}", class_id, reason));
    }
}

void WorkerLanguages::keep_only(const std::set<std::string>& class_ids) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(info_.declined, [&](const auto& entry) { return !class_ids.contains(entry.first); });
}

std::optional<std::string> WorkerLanguages::self_test(const Language& language) const try {
    engine_.renewed().builder().require_working(language);
    return std::nullopt;
} catch (const std::runtime_error& fault) {
    return fault.what();
}

void WorkerLanguages::look_for(const Language& language) {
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
