#include "judge/course/job.hpp"

namespace judge {

Judgement judge_job(const PreparedProblem& problem, Job job, const std::string& toolchain,
                    std::atomic<std::size_t>& idle_jobs) {
    const bool is_alike = job.known_with == toolchain &&
                          job.known_at == name_of(problem.programs().builder().sandbox().level());
    const JudgingOptions options{.idle_jobs = &idle_jobs,
                                 .known = is_alike ? std::move(job.known) : KnownResults(),
                                 .investigates = true};
    Judgement judgement = problem.judge(job.program, options);
    judgement.toolchain = toolchain;
    return judgement;
}

}  // namespace judge
