#pragma once

#include <map>
#include <mutex>

#include "judge/languages/commands.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

/// Keeps the languages' precompiled files in the cache. They only save time, so whatever goes wrong, there is
/// simply none. Can be used from many threads at once.
class PrecompiledCache {
public:
    /// Making one costs seconds, which a program or two would not win back.
    static constexpr std::uintmax_t requests_before_making = 3;

    /// With an empty `cache` there are no precompiled files.
    PrecompiledCache(sandbox::Sandbox& sandbox, const fs::path& cache)
        : sandbox_(sandbox), folder_(cache.empty() ? cache : cache / "kits") {}

    /// A folder that lasts as long as this does; empty if this program has no precompiled files yet.
    fs::path precompiled_for(const BuildPlan& plan, const std::vector<fs::path>& hidden);

private:
    void make(const BuildPlan& plan, sandbox::Command command, const fs::path& place);
    std::optional<TemporaryFolder> fetch(const BuildPlan& plan, const sandbox::Command& command,
                                         const fs::path& place);

    sandbox::Sandbox& sandbox_;
    fs::path folder_;
    std::mutex mutex_;
    std::map<std::string, std::optional<TemporaryFolder>> precompiled_;  ///< Nothing while a thread is at it.
};

}  // namespace judge
