#pragma once

#include <deque>

#include "judge/authoring/pace.hpp"
#include "judge/course/result_store.hpp"
#include "judge/course/work.hpp"

namespace judge {

/// Judges a class's works, each distinct program once, and keeps the judgements in a store.
class ClassJudging {
public:
    /// Throws InputError if a problem's file cannot be read.
    ClassJudging(Builder& builder, const Assignment& assignment, const ProgramFinder& finder,
                 const ResultStore& store);

    /// Moves every work on from `ready`. Returns how many programs had to be compiled or run.
    std::size_t judge_all(std::vector<Work>& works, const Pace& pace);

    /// For a work that has a key.
    [[nodiscard]] Judgement judgement_of(const Work& work) const;

    [[nodiscard]] const std::vector<Fingerprint>& fingerprints() const { return fingerprints_; }
    [[nodiscard]] Toolbox& tools_for(std::size_t task) { return toolboxes_[task]; }

    /// Of the languages that the class used.
    [[nodiscard]] std::map<std::string, std::string> toolchain_versions() const;

private:
    void give_key(Work& work);

    /// Returns false, and does nothing, if it would take a compiler or a test and `idle_jobs` is null.
    bool judge_one(Work& work, std::atomic<std::size_t>* idle_jobs);

    Builder& builder_;
    const Assignment& assignment_;
    const ProgramFinder& finder_;
    const ResultStore& store_;
    std::vector<Fingerprint> fingerprints_;
    std::deque<Toolbox> toolboxes_;
    std::map<std::string, Toolchain> toolchains_;
};

}  // namespace judge
