#pragma once

#include <atomic>
#include <functional>

#include "judge/sandbox/sandbox.hpp"

namespace judge {

/// Runs that share a machine slow each other down, even in CPU time. So one submission's run that was
/// starved, or that timed out in company, is run again alone, and the second run counts.
class FairTiming {
public:
    /// After this many timeouts have held up alone, and none has been overturned, the program is simply slow.
    /// Checking every further one would hold up all other jobs for nothing.
    static constexpr int confirmations_needed = 2;

    struct Outcome {
        sandbox::Run run;
        bool ran_again_alone = false;
    };

    Outcome run(const std::function<sandbox::Run(sandbox::Concurrency)>& run_once);

private:
    [[nodiscard]] bool deserves_another(const sandbox::Run& run) const;

    std::atomic<int> confirmed_ = 0;
    std::atomic<bool> overturned_ = false;
};

}  // namespace judge
