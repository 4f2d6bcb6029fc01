#pragma once

#include <mutex>
#include <set>

#include "judge/grading/invocation.hpp"
#include "judge/harness/framework.hpp"

namespace judge {

/// What one run of a framework says of its tests.
struct UnitReport {
    std::map<std::string, Record> finished;  ///< A test that fails in any part has failed.
    std::vector<std::string> started;        ///< In order.
    Record general;                          ///< Its last word that is not about one test.
    std::string skipped_code;                ///< As in Observation.

    /// Throws MissingToolchain if the framework was not found.
    UnitReport(const Framework& framework, const sandbox::Run& run);

    /// The test during which the run ended; empty if there is none.
    [[nodiscard]] std::string unfinished() const;
};

/// Runs the tests of one file together, since starting a framework costs more than most tests. A run has the
/// limits of one test. If it ends in the middle of a test, that test runs again by itself, and the others go
/// on without it. Can be used from many threads at once.
class UnitRuns {
public:
    using RunTests = std::function<Observation(const std::vector<std::string>& names)>;

    UnitRuns(const Framework& framework, std::vector<std::string> names)
        : framework_(framework), names_(std::move(names)) {}

    Observation outcome_of(const std::string& name, const RunTests& run_tests);

private:
    struct Outcome {
        sandbox::Report report;
        Record record;
        std::string skipped_code;
        bool ran_again_alone = false;
    };
    using Outcomes = std::map<std::string, Outcome>;

    /// Some tests may get none. If there is one name, it always does.
    Outcomes run_together(const std::vector<std::string>& names, const RunTests& run_tests,
                          std::set<std::string>& suspects) const;

    const Framework& framework_;
    std::vector<std::string> names_;
    std::mutex mutex_;
    Outcomes outcomes_;
    std::set<std::string> suspects_;
};

}  // namespace judge
