#include "judge/course/grade_rules.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "judge/base/files.hpp"
#include "judge/base/temporary_folder.hpp"

namespace judge {
namespace {

using State = StudentWork::State;

struct Tried {
    StudentWork work;
    int days_late = 0;
};

Tried scoring(double share, std::size_t task = 0) {
    return {{.task = task,
             .state = State::judged,
             .digest = "same",
             .verdict = share == 1 ? Verdict::accepted : Verdict::wrong_answer,
             .share = share}};
}

Tried not_judged(State state, std::size_t task = 0) {
    return {{.task = task, .state = state, .trouble = "why\nin detail", .digest = "same"}};
}

Tried late_by(int days, Tried attempt) {
    attempt.days_late = days;
    return attempt;
}

Instant days_past_deadline(int days) {
    return Instant(std::chrono::days(days));
}

/// One student, on problems a and b of 10 and 30 points. A late day costs 10%.
struct Situation {
    std::vector<Tried> attempts;  ///< Those that can count.
    std::string expected;         ///< The status, and any verdict and score.
    Override by_hand;
    std::optional<EarnedScore> earlier;  ///< For problem a.
    std::string review_reason;
    std::vector<ManualPart> parts;
};

Student grade_of(const Situation& situation) {
    Assignment assignment{.tasks = {{.points = 10}, {.points = 30}},
                          .late = {.deadline = days_past_deadline(0),
                                   .zone = TimeZone("UTC"),
                                   .penalty = 0.1,
                                   .per = Period{std::chrono::days(1)}},
                          .attempt = AttemptRule::best};
    assignment.manual = situation.parts;
    assignment.tasks[0].problem.id = "a";
    assignment.tasks[1].problem.id = "b";
    ClassSubmissions submitted{.submissions = {{}}};
    std::vector<std::vector<StudentWork>> works(1);
    for (const auto& [work, days_late] : situation.attempts) {
        std::vector<Attempt>& attempts = submitted.submissions[0].attempts;
        works[0].emplace_back(work).attempt = attempts.size();
        attempts.push_back(
            {.time = ClockTime{.reading = std::chrono::local_days(std::chrono::days(days_late))},
             .exercise = std::to_string(work.task)});
    }
    EarlierStudent earlier;
    if (situation.earlier) {
        earlier.earned["a"] = *situation.earlier;
    }
    const Enrolment enrolment{
        .id = "7",
        .submission = situation.attempts.empty() ? std::nullopt : std::optional<std::size_t>(0),
        .review_reason = situation.review_reason};
    return GradeRules{assignment, submitted, nullptr, works}.grade(enrolment, situation.by_hand, &earlier);
}

void expect_grades(const std::vector<Situation>& situations) {
    for (const Situation& situation : situations) {
        const Student student = grade_of(situation);
        EXPECT_EQ(std::string(name_of(student.status)) +
                      (student.verdict ? fmt::format(" {}", words_for(*student.verdict).code) : "") +
                      (student.score ? fmt::format(" {:g}", *student.score) : ""),
                  situation.expected)
            << "row " << &situation - situations.data();
    }
}

TEST(GradeRules, ScoresAddUpAndAMissingProblemEarnsNothing) {
    expect_grades({
        {{scoring(1), scoring(1, 1)}, "graded AC 40"},
        {{scoring(1), scoring(0.5, 1)}, "graded WA 25"},
        {{scoring(0), scoring(0, 1)}, "graded WA 0"},
        {{scoring(1)}, "graded SKIP 10"},
        {{scoring(0.5)}, "graded WA 5"},
        {{}, "missing"},
    });
}

TEST(GradeRules, OnlyAZeroWithADoubtNeedsReview) {
    const auto doubted = [](Tried attempt) {
        attempt.work.doubts = {{.cause = "why"}};
        return attempt;
    };
    expect_grades({
        {{doubted(scoring(0)), scoring(1, 1)}, "needs-review"},
        {{doubted(scoring(0.5))}, "graded WA 5"},
        {{doubted(scoring(0)), scoring(1)}, "graded SKIP 10"},
        {{doubted(scoring(0))}, "graded WA 3", {.score = 3}},
    });
}

TEST(GradeRules, APenaltyIsAShareOfWhatThatProblemEarned) {
    expect_grades({
        {{late_by(2, scoring(0.5)), scoring(1, 1)}, "graded WA 34"},
        {{late_by(1, scoring(1)), late_by(3, scoring(1, 1))}, "graded AC 30"},
        {{late_by(12, scoring(1)), scoring(1, 1)}, "graded AC 30"},
        {{late_by(3, scoring(1)), scoring(1, 1)}, "graded AC 39", {.deadline = days_past_deadline(2)}},
    });
}

TEST(GradeRules, TheBestAttemptIsTheBestAfterItsPenalty) {
    expect_grades({
        {{scoring(0.8), scoring(0.5)}, "graded WA 8"},
        {{scoring(0.8), late_by(1, scoring(1))}, "graded SKIP 9"},
        {{scoring(0.8), late_by(3, scoring(1))}, "graded WA 8"},
        // An attempt that was not judged might have been better, unless nothing can be.
        {{scoring(0.8), not_judged(State::unfit)}, "needs-review"},
        {{scoring(0.8), not_judged(State::failed)}, "error JE"},
        {{not_judged(State::failed), scoring(1)}, "graded SKIP 10"},
    });
    const ProblemScore score =
        grade_of({{scoring(0.2), scoring(1, 1), scoring(0.8), scoring(0.5)}}).scores[0];
    EXPECT_EQ(score.number, 2);
    EXPECT_EQ(score.attempts, 3);
}

TEST(GradeRules, TheLastAttemptCountsAloneIfTheOrderIsKnown) {
    const TemporaryFolder folder(scratch_location());
    write_file_atomically(folder.path() / "a.py", "print(1)");
    const ClassFiles files(folder.path(), folder.path() / "out");
    const LanguageTable languages;
    const auto works_under = [&](AttemptRule rule, bool order_is_unknown) {
        const std::vector<Attempt> attempts(3, {.files = {{.entry = 0, .name = "a.py"}}});
        const ClassSubmissions submitted{
            .submissions = {{.attempts = attempts, .order_is_unknown = order_is_unknown}}};
        const Assignment assignment{.tasks = {{.points = 10}}, .attempt = rule};
        std::string works;
        for (const StudentWork& work :
             ProgramFinder(files, submitted, assignment, languages, "").works_in(0)) {
            works +=
                fmt::format("{}{};", work.attempt + 1, work.state == State::ready ? "" : " needs review");
        }
        return works;
    };
    EXPECT_EQ(works_under(AttemptRule::latest, false), "3;");
    EXPECT_EQ(works_under(AttemptRule::latest, true), "3 needs review;");
    EXPECT_EQ(works_under(AttemptRule::best, false), "3;2;1;");
    EXPECT_EQ(works_under(AttemptRule::best, true), "3;2;1;");
}

TEST(GradeRules, TheGravestStatusWinsAndLeavesNoScore) {
    expect_grades({
        {{scoring(1), not_judged(State::unfit, 1)}, "needs-review"},
        {{not_judged(State::no_toolchain)}, "needs-review"},
        {{scoring(1), not_judged(State::failed, 1)}, "error JE"},
        {{not_judged(State::unfit), not_judged(State::failed, 1)}, "error JE"},
        {.attempts = {scoring(1), scoring(1, 1)}, .expected = "needs-review", .review_reason = "whose?"},
        {.attempts = {}, .expected = "needs-review", .review_reason = "whose?"},
        {.attempts = {not_judged(State::failed)}, .expected = "error JE", .review_reason = "whose?"},
    });
    EXPECT_EQ(grade_of({{scoring(1), not_judged(State::unfit, 1)}}).attention, "b: why");
}

TEST(GradeRules, AScoreByHandIsFinal) {
    expect_grades({
        {{late_by(2, scoring(1)), scoring(1, 1)}, "graded AC 12", {.score = 12}},
        {{scoring(1), scoring(1, 1)}, "graded AC 0", {.score = 0}},
        {{}, "graded 12", {.score = 12}},
        {{not_judged(State::unfit)}, "graded 12", {.score = 12}, {}, "whose?"},
        {{late_by(2, scoring(0)), scoring(1, 1)}, "graded WA 37", {.score_of_problem = {{"a", 7}}}},
        {{scoring(1), not_judged(State::unfit, 1)}, "graded SKIP 30", {.score_of_problem = {{"b", 20}}}},
        {{}, "graded 7", {.score_of_problem = {{"a", 7}}}},
        {{scoring(0)}, "graded WA 12", {.score = 12, .score_of_problem = {{"a", 7}}}},
        // One problem's score settles neither another problem nor whose work it is.
        {{not_judged(State::unfit, 1)}, "needs-review", {.score_of_problem = {{"a", 7}}}},
        {{scoring(1)}, "needs-review", {.score_of_problem = {{"a", 7}}}, {}, "whose?"},
    });
    EXPECT_EQ(grade_of({.attempts = {not_judged(State::unfit)}, .by_hand = {.score = 12}}).attention, "");
}

Situation with_style(std::vector<Tried> attempts, const std::string& expected, const Override& by_hand = {}) {
    return {.attempts = std::move(attempts),
            .expected = expected,
            .by_hand = by_hand,
            .parts = {{.name = "style", .points = 10}}};
}

TEST(GradeRules, MarksByHandAddToTheTestsAndShareTheirPenalty) {
    const Override five{.manual = {{"style", 5}}};
    expect_grades({
        with_style({scoring(1), scoring(0.5, 1)}, "graded WA 30", five),
        with_style({scoring(0), scoring(0, 1)}, "graded WA 0", {.manual = {{"style", 0}}}),
        with_style({late_by(2, scoring(1)), late_by(2, scoring(1, 1))}, "graded AC 36", five),
        // A quarter of the points is 40% late, so the mark loses 10%.
        with_style({late_by(4, scoring(1)), scoring(1, 1)}, "graded AC 40.5", five),
        with_style({scoring(0)}, "graded WA 12", {.score_of_problem = {{"a", 7}}, .manual = {{"style", 5}}}),
        with_style({scoring(0)}, "graded WA 3", {.score = 3, .manual = {{"style", 5}}}),
    });
}

TEST(GradeRules, NobodyHasAGradeUntilEveryPartIsMarked) {
    expect_grades({
        with_style({scoring(1), scoring(1, 1)}, "needs-review AC"),
        with_style({scoring(1), scoring(1, 1)}, "needs-review AC", {.adjust = 1}),
        with_style({scoring(1), scoring(1, 1)}, "graded AC 12", {.score = 12}),
        with_style({not_judged(State::unfit)}, "needs-review", {.manual = {{"style", 5}}}),
        with_style({}, "missing"),
        with_style({}, "missing", {.manual = {{"style", 0}}}),
        with_style({}, "needs-review", {.manual = {{"style", 5}}}),
    });
}

TEST(GradeRules, AnAdjustmentComesAfterThePenaltyAndStopsAtZero) {
    expect_grades({
        {{late_by(5, scoring(1))}, "graded SKIP 7", {.adjust = 2}},
        {{scoring(0.5)}, "graded WA 3.5", {.adjust = -1, .remarks = {{.points = -1}, {.points = 0.5}}}},
        {{scoring(0.5)}, "graded WA 0", {.adjust = -6}},
        {{scoring(1), scoring(1, 1)}, "graded AC 41", {.adjust = 1}},
        {{scoring(0.5)}, "graded WA 8", {.score = 8, .adjust = -1}},
        {{}, "missing", {.adjust = -1}},
        {{}, "needs-review", {.adjust = 1}},
    });
}

TEST(GradeRules, AnEarlierScoreStandsOnlyIfTheJudgeFailed) {
    const EarnedScore same{
        .verdict = Verdict::wrong_answer, .share = 0.5, .late_penalty = 0.2, .digest = "same"};
    const EarnedScore other{
        .verdict = Verdict::wrong_answer, .share = 0.5, .late_penalty = 0.2, .digest = "other"};
    const Tried stopped{{.state = State::judged,
                         .digest = "same",
                         .verdict = Verdict::compile_error,
                         .compiler_was_stopped = true}};
    expect_grades({
        // The same program gets today's penalty, and an earlier program keeps its own.
        {{late_by(1, not_judged(State::failed))}, "graded WA 4.5", {}, same},
        {{late_by(1, not_judged(State::failed))}, "graded WA 4", {}, other},
        {{not_judged(State::no_toolchain)}, "graded WA 5", {}, same},
        {{not_judged(State::unfit), not_judged(State::no_toolchain)}, "graded WA 5", {}, same},
        {{stopped}, "graded WA 5", {}, same},
        {{stopped}, "graded CE 0", {}, other},
        {{scoring(0.1)}, "graded WA 1", {}, same},
        {{not_judged(State::unfit)}, "needs-review", {}, same},
        {{}, "missing", {}, same},
        {{not_judged(State::failed, 1)}, "error JE", {}, same},
        {{not_judged(State::failed)}, "graded WA 7", {.score_of_problem = {{"a", 7}}}, same},
    });
    EXPECT_NE(grade_of({.attempts = {not_judged(State::failed)}, .earlier = same}).attention, "");
}

}  // namespace
}  // namespace judge
