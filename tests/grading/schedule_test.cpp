#include "judge/grading/schedule.hpp"

#include <functional>

#include "tests/support/properties.hpp"

namespace judge {
namespace {

/// Groups of five tests each.
Problem problem_with(const std::vector<std::vector<std::size_t>>& needs) {
    Problem problem;
    for (const std::vector<std::size_t>& needed : needs) {
        Group& group = problem.groups.emplace_back(Group{.needs = needed});
        while (group.tests.size() < 5) {
            group.tests.push_back(problem.tests.size());
            problem.tests.emplace_back();
        }
    }
    return problem;
}

std::size_t oldest(std::size_t /*running*/) {
    return 0;
}

/// Each letter of `script` is what that test does if run: Accepted, Wrong or Timeout. In the result, '-' is a
/// skip. `pick` chooses which of the running tests finishes next.
std::string play(const Problem& problem, Shortcuts shortcuts, const std::string& script, std::size_t jobs = 1,
                 const std::function<std::size_t(std::size_t)>& pick = oldest) {
    const std::map<char, Cause> causes = {
        {'A', Cause::right_output}, {'W', Cause::wrong_output}, {'T', Cause::cpu_limit}};
    Schedule schedule(problem, shortcuts);
    std::string ran(script.size(), '-');
    for (std::vector<std::size_t> running; !schedule.is_done();) {
        if (const auto test = running.size() < jobs ? schedule.start_next() : std::nullopt) {
            running.push_back(*test);
            continue;
        }
        const std::size_t test = running.at(pick(running.size()));
        std::erase(running, test);
        ran[test] = script[test];
        schedule.finish(test, {.cause = causes.at(script[test])});
    }
    return ran;
}

TEST(Schedule, ThreeOpeningTimeoutsSkipTheRestOfThatGroupOnly) {
    EXPECT_EQ(play(problem_with({{}, {}, {}}), {.after_timeouts = true},
                   "TTTAA"
                   "TTWTT"
                   "ATTTT"),
              "TTT--"
              "TTWTT"
              "ATTTT");
}

TEST(Schedule, ForGradesNothingThatCouldScoreIsSkipped) {
    EXPECT_EQ(play(problem_with({{}}), {}, "TTTAA"), "TTTAA");
}

TEST(Schedule, WhatNeedsAGroupThatTheScoreTreeBreaksOffIsSkipped) {
    Problem problem = problem_with({{}, {}, {1}});
    problem.score_tree = ScoreTree();
    std::vector<ScoreTree>& parts = problem.score_tree->parts;
    parts.resize(2);
    parts[0].on_failure = ScoreTree::OnFailure::stop;
    for (std::size_t test = 0; test < problem.tests.size(); ++test) {
        parts[test < 10 ? 0 : 1].parts.emplace_back().test = test;
    }
    EXPECT_EQ(play(problem, {}, "AWAAAAAAAAAAAAA"), "AW-------------");
}

TEST(Schedule, AFailureSkipsAllThatNeedsItsGroup) {
    EXPECT_EQ(play(problem_with({{1}, {}, {0}}), {},
                   "AAAAA"
                   "AAWAA"
                   "AAAAA"),
              "-----"
              "AAWAA"
              "-----");
    EXPECT_EQ(play(problem_with({{1}, {}, {0}}), {},
                   "AAAAW"
                   "AAAAA"
                   "AAAAA"),
              "AAAAW"
              "AAAAA"
              "-----");
}

TEST(Schedule, TheSameTestsRunHoweverManyJobsThereAre) {
    EXPECT_TRUE(test::holds([] {
        const Problem problem = problem_with({{}, {0}, {}, {1, 2}});
        const auto script =
            *rc::gen::container<std::string>(20, rc::gen::element('A', 'A', 'A', 'W', 'T', 'T'));
        const auto pick = [](std::size_t count) {
            return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, count));
        };
        RC_ASSERT(play(problem, {.after_timeouts = true}, script, 8, pick) ==
                  play(problem, {.after_timeouts = true}, script));
    }));
}

TEST(Schedule, StoppingAfterAFailureKeepsTheVerdict) {
    EXPECT_EQ(play(problem_with({{}, {}}), {.after_failure = true}, "AWAWAAAAAA"), "AW--------");
    EXPECT_TRUE(test::holds([] {
        const Problem problem = problem_with({{2}, {}, {}, {0, 1}});
        const auto script = *rc::gen::container<std::string>(
            20, rc::gen::weightedElement<char>({{12, 'A'}, {1, 'W'}, {1, 'T'}}));
        const auto pick = [](std::size_t count) {
            return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, count));
        };
        RC_ASSERT(play(problem, {.after_failure = true}, script, 3, pick).find_first_of("WT") ==
                  play(problem, {}, script).find_first_of("WT"));
    }));
}

}  // namespace
}  // namespace judge
