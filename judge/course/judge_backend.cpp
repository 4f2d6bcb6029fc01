#include "judge/course/judge_backend.hpp"

namespace judge {

Judgement judge_job(ProblemPrograms& programs, Job job, const std::string& toolchain,
                    std::atomic<std::size_t>& idle_jobs) {
    const bool is_alike =
        job.known_with == toolchain && job.known_at == name_of(programs.builder().sandbox().level());
    const JudgingOptions options{.idle_jobs = &idle_jobs,
                                 .known = is_alike ? std::move(job.known) : KnownResults(),
                                 .locates_crash = true};
    Judgement judgement = judge_submission(programs, programs.problem(), job.program, options);
    judgement.toolchain = toolchain;
    return judgement;
}

}  // namespace judge
