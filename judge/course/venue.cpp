#include "judge/course/venue.hpp"

namespace judge {

Judgement judge_job(Toolbox& tools, Job job, const std::string& toolchain,
                    std::atomic<std::size_t>& idle_jobs) {
    const JudgingOptions options{.idle_jobs = &idle_jobs,
                                 .known = job.known_with == toolchain ? std::move(job.known) : KnownResults(),
                                 .locates_crash = true};
    Judgement judgement = judge_submission(tools, tools.problem(), job.program, options);
    judgement.toolchain = toolchain;
    return judgement;
}

}  // namespace judge
