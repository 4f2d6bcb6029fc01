#pragma once

#include <deque>

#include "judge/course/result_store.hpp"
#include "judge/course/venue.hpp"
#include "judge/course/work.hpp"

namespace judge {

/// Has a class's works judged, each distinct program once, and keeps the judgements in a store.
class ClassJudging {
public:
    /// There is a toolbox for each of the assignment's problems. Throws InputError if a problem's file cannot
    /// be read.
    ClassJudging(Venue& venue, std::deque<Toolbox>& toolboxes, const ProgramFinder& finder,
                 const ResultStore& store);

    /// Moves every work on from `ready`. Returns how many programs had to be compiled or run.
    std::size_t judge_all(std::vector<Work>& works, const Pace& pace);

    /// For a work that has a key.
    [[nodiscard]] Judgement judgement_of(const Work& work) const;

    [[nodiscard]] const std::vector<Fingerprint>& fingerprints() const { return fingerprints_; }

private:
    [[nodiscard]] const Problem& problem_of(const Work& work) const {
        return toolboxes_[work.task].problem();
    }
    [[nodiscard]] const Language& language_of(const Work& work) const;

    std::string conditions_of(const Language& language, const Problem& problem);
    std::string conditions_of_tools(const Toolbox& tools);
    void give_key(Work& work);

    /// Leaves it `ready` if it would take a compiler or a test.
    void settle_from_store(Work& work);

    Case case_for(Work& work);
    void keep(Judgement judgement, Work& work, const std::optional<ResultStore::Record>& earlier = {}) const;

    Venue& venue_;
    std::deque<Toolbox>& toolboxes_;
    const ProgramFinder& finder_;
    const ResultStore& store_;
    std::vector<Fingerprint> fingerprints_;
    std::vector<std::string> tool_conditions_;
};

}  // namespace judge
