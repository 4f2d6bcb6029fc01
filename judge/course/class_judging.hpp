#pragma once

#include <deque>

#include "judge/course/judge_backend.hpp"
#include "judge/course/result_store.hpp"
#include "judge/course/student_work.hpp"

namespace judge {

/// Has a class's works judged, each distinct program once, and keeps the judgements in a store.
class ClassJudging {
public:
    /// There is a set of programs for each of the assignment's problems. Throws InputError if a problem's
    /// file cannot be read.
    ClassJudging(JudgeBackend& backend, std::deque<ProblemPrograms>& problems, const ProgramFinder& finder,
                 const ResultStore& store);

    /// Moves every work on from `ready`. Returns how many programs had to be compiled or run.
    std::size_t judge_all(std::vector<StudentWork>& works, const JobPool& pool);

    /// For a work that has a key.
    [[nodiscard]] Judgement judgement_of(const StudentWork& work) const;

    [[nodiscard]] const std::vector<Fingerprint>& fingerprints() const { return fingerprints_; }

private:
    [[nodiscard]] const Problem& problem_of(const StudentWork& work) const {
        return problems_[work.task].problem();
    }
    [[nodiscard]] const Language& language_of(const StudentWork& work) const;

    std::string conditions_of(const Language& language, const Problem& problem);
    std::string conditions_of_tools(const ProblemPrograms& programs);
    void give_key(StudentWork& work);

    /// Leaves it `ready` if it would take a compiler or a test.
    void settle_from_store(StudentWork& work);

    Case case_for(StudentWork& work);
    void keep(Judgement judgement, StudentWork& work,
              const std::optional<ResultStore::Record>& earlier = {}) const;

    JudgeBackend& backend_;
    std::deque<ProblemPrograms>& problems_;
    const ProgramFinder& finder_;
    const ResultStore& store_;
    std::vector<Fingerprint> fingerprints_;
    std::vector<std::string> tool_conditions_;
};

}  // namespace judge
