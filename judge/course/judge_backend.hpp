#pragma once

#include "judge/course/class_results.hpp"
#include "judge/grading/job_pool.hpp"

namespace judge {

/// Where a class's programs are judged: on this machine, or on workers.
class JudgeBackend {
public:
    virtual ~JudgeBackend() = default;

    /// What a stored result depends on here, besides its program and its problem. Throws MissingToolchain.
    virtual std::string conditions_for(const Language& language, const Problem& problem) = 0;

    /// Whether a stored judgement may be used without asking for it again. Can be used from many threads.
    virtual bool accepts_stored(const Judgement& earlier) = 0;

    /// Loads each job from `results`, and saves its judgement there or records its failure. Throws HostError
    /// if it cannot get to the end.
    virtual void judge_all(const std::vector<StudentWork*>& pending, const ClassResults& results,
                           const JobPool& pool) = 0;
};

}  // namespace judge
