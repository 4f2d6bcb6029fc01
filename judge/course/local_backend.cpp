#include "judge/course/local_backend.hpp"

#include <algorithm>

#include "judge/base/serial.hpp"

namespace judge {

std::string LocalBackend::conditions_for(const Language& language, const Problem& problem) {
    const Toolchain toolchain =
        engine_.builder().toolchain_for(language, problem.rules_for(language.id).tools);
    if (!versions_.contains(language.id)) {
        versions_[language.id] = version_of(engine_.builder().toolchain_for(language));
    }
    std::string identity = toolchain.identity;
    for (const Test& test : problem.tests) {
        if (test.stimulus.kind == Stimulus::Kind::linter) {
            identity +=
                toolchain_at(language, find_tool(test.stimulus.linter.front(), toolchain.tool.parent_path()))
                    .identity;
        }
    }
    return serialise(std::tuple(engine_.isolation(), identity, language.reads));
}

void LocalBackend::judge_all(const std::vector<StudentWork*>& pending, const ClassResults& results,
                             const JobPool& pool) {
    std::atomic<std::size_t> started = 0;
    std::atomic<std::size_t> idle_jobs = pool.jobs - std::min(pool.jobs, pending.size());
    pool.for_each("judging", pending.size(), [&](std::size_t index) {
        StudentWork& work = *pending[index];
        ++started;
        try_step(work, [&] {
            results.save(judge_job(results.problems()[work.task], results.job_for(work),
                                   versions_.at(work.language), idle_jobs),
                         work);
        });
        // A slow program at the end gets the whole machine.
        idle_jobs += started == pending.size() ? 1 : 0;
    });
}

}  // namespace judge
