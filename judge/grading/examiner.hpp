#pragma once

#include <optional>

#include "judge/grading/fair_timing.hpp"
#include "judge/grading/tool.hpp"
#include "judge/model/judgement.hpp"

namespace judge {

/// Puts one compiled submission to a problem's tests. Can be used from many threads at once.
class Examiner {
public:
    /// Builds the reference if a test has no answer file. Throws HostError if that fails.
    Examiner(Builder& builder, const Problem& problem, const Executable& submission, const RunLimits& limits);

    /// A failure of ours comes back as a JE result.
    TestResult examine(const Test& test);

private:
    TestResult run_and_compare(const Test& test);
    [[nodiscard]] Descriptor answer_to(const Test& test, const Descriptor& input) const;

    const Problem& problem_;
    const Executable& submission_;
    sandbox::Command command_;
    FairTiming timing_;
    std::optional<Tool> reference_;
};

}  // namespace judge
