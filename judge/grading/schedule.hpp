#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "judge/model/judgement.hpp"

namespace judge {

/// Ways to finish sooner. Both can cost points, so they are not used for grading.
struct Shortcuts {
    bool after_timeouts = false;  ///< Gives up a group whose first tests all time out.
    bool after_failure = false;   ///< Starts no test that could not change the verdict.
};

/// Decides which test may run next, and which are skipped. The results are the same in whatever order the
/// running tests finish; with `after_failure`, the verdict is. It runs nothing and holds no lock.
class Schedule {
public:
    /// A group is given up when this many of its first tests all time out.
    static constexpr std::size_t timeouts_before_skipping = 3;

    Schedule(const Problem& problem, Shortcuts shortcuts);

    /// Nothing if no test can start before a running one finishes.
    std::optional<std::size_t> start_next();
    void finish(std::size_t test, TestResult result);

    [[nodiscard]] bool is_done() const { return settled_ == results_.size(); }
    [[nodiscard]] std::size_t settled() const { return settled_; }
    [[nodiscard]] const Group& group_of(std::size_t test) const {
        return problem_.groups[group_of_test_[test]];
    }
    [[nodiscard]] std::vector<TestResult> take_results() { return std::move(results_); }

private:
    struct GroupState {
        std::size_t started = 0;
        std::size_t passed = 0;
        std::size_t opening_timeouts = 0;  ///< Among its first tests.
        bool opened_in_time = false;       ///< One of its first tests did not time out.
    };

    [[nodiscard]] bool may_start(std::size_t group) const;
    void skip_group(std::size_t group, Cause cause, const std::string& detail);
    void skip_dependents(std::size_t group);
    void skip_what_cannot_matter();
    void skip_unneeded_tests();

    const Problem& problem_;
    Shortcuts shortcuts_;
    std::vector<GroupState> states_;
    std::vector<std::size_t> group_of_test_;
    std::vector<TestResult> results_;
    std::vector<bool> unneeded_;  ///< By the score tree; empty until a test fails.
    std::size_t settled_ = 0;
    std::size_t first_failure_ = SIZE_MAX;
};

}  // namespace judge
