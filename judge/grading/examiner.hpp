#pragma once

#include "judge/grading/fair_timing.hpp"
#include "judge/grading/marker.hpp"
#include "judge/model/judgement.hpp"

namespace judge {

struct Attempt {
    TestResult result;
    Descriptor output;
};

/// Puts one compiled submission to tests. Can be used from many threads at once.
class Examiner {
public:
    /// Builds the checker, if the problem has one. Throws ProblemError if that fails.
    Examiner(Toolbox& tools, const Executable& submission, const RunLimits& limits);

    /// A failure of ours comes back as a JE result.
    TestResult examine(const Test& test, double points);

    /// A failure of ours is thrown.
    Attempt attempt(const Question& question);

private:
    /// These complete `result`, and return what there is to show of it.
    std::optional<Evidence> mark_output(const Question& question, const Descriptor& output,
                                        TestResult& result) const;
    std::optional<Evidence> mark_dialogue(const Question& question, const sandbox::Run& run,
                                          const Ruling& ruling, TestResult& result) const;
    std::optional<Evidence> mark_failure(const Question& question, const sandbox::Run& run,
                                         TestResult& result) const;

    Toolbox& tools_;
    const Executable& submission_;
    sandbox::Command command_;
    FairTiming timing_;
    Marker marker_;
};

/// The parts of a test and an output that are worth showing.
Evidence gather_evidence(const Question& question, const Descriptor& output,
                         const std::optional<Difference>& difference);

}  // namespace judge
