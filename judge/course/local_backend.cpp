#include "judge/course/local_backend.hpp"

#include <algorithm>

#include "judge/base/serial.hpp"

namespace judge {

std::string LocalBackend::conditions_for(const Language& language) {
    Builder& builder = problems_.front().builder();
    const Toolchain toolchain = builder.toolchain_for(language);
    if (!versions_.contains(language.id)) {
        versions_[language.id] = version_of(toolchain);
    }
    return serialise(std::tuple(builder.sandbox().level(), toolchain.identity, language.reads));
}

void LocalBackend::judge_all(const std::vector<Case>& cases, const JobPool& pool) {
    std::atomic<std::size_t> started = 0;
    std::atomic<std::size_t> idle_jobs = pool.jobs - std::min(pool.jobs, cases.size());
    pool.for_each("judging", cases.size(), [&](std::size_t index) {
        const Case& next = cases[index];
        ++started;
        next.close([&] {
            return judge_job(problems_[next.task], next.job(), versions_.at(next.language), idle_jobs);
        });
        // A slow program at the end gets the whole machine.
        idle_jobs += started == cases.size() ? 1 : 0;
    });
}

}  // namespace judge
