#pragma once

#include "judge/cluster/logger.hpp"
#include "judge/cluster/messages.hpp"
#include "judge/grading/engine.hpp"

namespace judge::cluster {

/// The work that this machine can do, as that changes. Can be used from many threads at once.
class WorkerLanguages {
public:
    /// `info` offers no languages yet. `wanted` limits them, unless it is empty.
    WorkerLanguages(const Engine& engine, std::vector<std::string> wanted, WorkerInfo info, Logger logger);

    [[nodiscard]] WorkerInfo info() const;

    /// Looks for toolchains that came, went, changed or were fixed.
    void rescan();

    /// Tries the language, and offers it no more until it works.
    void recheck(const std::string& language);

    /// Takes no more of that class, for as long as it is among those that are kept.
    void decline(const std::string& class_id, const std::string& reason);
    void keep_only(const std::set<std::string>& class_ids);

private:
    struct Installed {
        std::string identity;
        std::string version;
        bool is_broken = false;
    };

    /// Returns what is wrong, if anything is.
    [[nodiscard]] std::optional<std::string> self_test(const Language& language) const;
    void look_for(const Language& language);

    const Engine& engine_;
    const LanguageTable& table_;
    std::vector<std::string> wanted_;
    WorkerInfo info_;
    Logger logger_;
    mutable std::mutex mutex_;
    std::map<std::string, Installed> installed_;
};

}  // namespace judge::cluster
