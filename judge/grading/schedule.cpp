#include "judge/grading/schedule.hpp"

#include <algorithm>
#include <ranges>

#include "judge/base/words.hpp"
#include "judge/model/tree_scoring.hpp"

namespace judge {

Schedule::Schedule(const Problem& problem, Shortcuts shortcuts)
    : problem_(problem),
      shortcuts_(shortcuts),
      states_(problem.groups.size()),
      group_of_test_(problem.tests.size()),
      results_(problem.tests.size()) {
    // A score tree says for itself when to stop.
    shortcuts_.after_timeouts &= !problem.score_tree;
    // Cases check different things, so a few that hang say nothing about the rest.
    shortcuts_.after_timeouts &= std::ranges::all_of(problem.tests, &Test::is_plain);
    for (std::size_t group = 0; group < problem.groups.size(); ++group) {
        for (const std::size_t test : problem.groups[group].tests) {
            group_of_test_[test] = group;
        }
    }
}

bool Schedule::may_start(std::size_t group) const {
    const GroupState& state = states_[group];
    const auto has_passed = [&](std::size_t other) {
        return states_[other].passed == problem_.groups[other].tests.size();
    };
    // The rest wait until it is known whether they are to run at all.
    const bool undecided =
        shortcuts_.after_timeouts && state.started >= timeouts_before_skipping && !state.opened_in_time;
    return state.started < problem_.groups[group].tests.size() && !undecided &&
           std::ranges::all_of(problem_.groups[group].needs, has_passed);
}

std::optional<std::size_t> Schedule::start_next() {
    for (std::size_t group = 0; group < states_.size(); ++group) {
        if (may_start(group)) {
            return problem_.groups[group].tests[states_[group].started++];
        }
    }
    return std::nullopt;
}

void Schedule::finish(std::size_t test, TestResult result) {
    const std::size_t group = group_of_test_[test];
    GroupState& state = states_[group];
    const Verdict verdict = result.verdict();
    results_[test] = std::move(result);
    ++settled_;
    state.passed += verdict == Verdict::accepted ? 1 : 0;

    if (shortcuts_.after_timeouts && !state.opened_in_time) {
        state.opened_in_time = verdict != Verdict::time_limit;
        if (!state.opened_in_time && ++state.opening_timeouts == timeouts_before_skipping) {
            skip_group(group, Cause::group_timed_out, problem_.groups[group].name);
        }
    }
    if (verdict != Verdict::accepted) {
        skip_dependents(group);
        first_failure_ = std::min(first_failure_, test);
    }
    if (shortcuts_.after_failure) {
        skip_what_cannot_matter();
    } else if (problem_.score_tree) {
        if (verdict != Verdict::accepted) {
            unneeded_ = unneeded_tests(*problem_.score_tree, results_);
        }
        skip_unneeded_tests();
    }
}

void Schedule::skip_unneeded_tests() {
    for (std::size_t group = 0; group < states_.size() && !unneeded_.empty(); ++group) {
        const std::vector<std::size_t>& tests = problem_.groups[group].tests;
        if (states_[group].started < tests.size() && unneeded_[tests[states_[group].started]]) {
            skip_group(group, Cause::earlier_test_failed, "");
            skip_dependents(group);
        }
    }
}

void Schedule::skip_what_cannot_matter() {
    for (std::size_t group = 0; group < states_.size(); ++group) {
        const auto waits_for_this = [&](std::size_t other) {
            return states_[other].started == 0 && std::ranges::count(problem_.groups[other].needs, group) > 0;
        };
        const std::vector<std::size_t>& tests = problem_.groups[group].tests;
        const std::size_t next = states_[group].started;
        // A group that waits for this one may hold an earlier failure.
        if (next < tests.size() && tests[next] > first_failure_ &&
            std::ranges::none_of(std::views::iota(std::size_t{0}, states_.size()), waits_for_this)) {
            skip_group(group, Cause::never_started, "");
        }
    }
}

void Schedule::skip_group(std::size_t group, Cause cause, const std::string& detail) {
    GroupState& state = states_[group];
    const std::vector<std::size_t>& tests = problem_.groups[group].tests;
    for (; state.started < tests.size(); ++state.started, ++settled_) {
        const std::size_t test = tests[state.started];
        results_[test] = {.name = problem_.tests[test].name, .cause = cause, .detail = detail};
    }
}

void Schedule::skip_dependents(std::size_t group) {
    for (std::size_t other = 0; other < states_.size(); ++other) {
        const std::vector<std::size_t>& needs = problem_.groups[other].needs;
        if (states_[other].started == 0 && std::ranges::find(needs, group) != needs.end()) {
            std::vector<std::string> names;
            names.reserve(needs.size());
            for (const std::size_t needed : needs) {
                names.push_back(problem_.groups[needed].name);
            }
            skip_group(other, Cause::needed_group_failed, join(names, " and "));
            skip_dependents(other);
        }
    }
}

}  // namespace judge
