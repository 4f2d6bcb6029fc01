#include "judge/course/this_machine.hpp"

#include <algorithm>

#include "judge/base/serial.hpp"

namespace judge {

std::string ThisMachine::conditions_for(const Language& language) {
    Builder& builder = toolboxes_.front().builder();
    const Toolchain toolchain = builder.toolchain_for(language);
    if (!versions_.contains(language.id)) {
        versions_[language.id] = version_of(toolchain);
    }
    return serialise(std::tuple(builder.sandbox().level(), toolchain.identity, language.reads));
}

void ThisMachine::hear(const std::vector<Case>& cases, const Pace& pace) {
    std::atomic<std::size_t> started = 0;
    std::atomic<std::size_t> idle_jobs = pace.jobs - std::min(pace.jobs, cases.size());
    pace.for_each("judging", cases.size(), [&](std::size_t index) {
        const Case& next = cases[index];
        ++started;
        next.close([&] {
            return judge_job(toolboxes_[next.task], next.job(), versions_.at(next.language), idle_jobs);
        });
        // A slow program at the end gets the whole machine.
        idle_jobs += started == cases.size() ? 1 : 0;
    });
}

}  // namespace judge
