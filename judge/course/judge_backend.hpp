// Where a class's programs are judged: on this machine, or on others.
#pragma once

#include "judge/grading/judging.hpp"
#include "judge/grading/pace.hpp"

namespace judge {

/// All that judging one program takes, besides its problem.
struct Job {
    Program program;
    KnownResults known;
    std::string known_with;  ///< The toolchain that gave `known`.
    std::string known_at;    ///< And the isolation level.

    static auto fields(auto& self) {
        return std::tie(self.program, self.known, self.known_with, self.known_at);
    }
};

/// One program that waits to be judged on one problem.
struct Case {
    std::string key;  ///< The same for the same program under the same rules.
    std::size_t task = 0;
    std::string language;

    /// Reads it from disk, so that a class need not fit in memory. May throw.
    std::function<Job()> job;

    /// Call it once, with what gives the judgement. That may throw: MissingToolchain, or any fault of ours.
    std::function<void(const std::function<Judgement()>&)> close;
};

class JudgeBackend {
public:
    virtual ~JudgeBackend() = default;

    /// What a stored result depends on here, besides its program and its problem. Throws MissingToolchain.
    virtual std::string conditions_for(const Language& language) = 0;

    /// Whether a stored judgement may stand without asking for it again. Can be used from many threads.
    virtual bool accepts_stored(const Judgement& earlier) = 0;

    /// Closes every case, or throws HostError.
    virtual void judge_all(const std::vector<Case>& cases, const JobPool& pool) = 0;
};

/// The one way that a class's program is judged, on whichever machine. `toolchain` is its language's version.
Judgement judge_job(ProblemPrograms& programs, Job job, const std::string& toolchain,
                    std::atomic<std::size_t>& idle_jobs);

}  // namespace judge
