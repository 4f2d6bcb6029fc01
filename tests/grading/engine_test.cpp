// The engine as a library, without the command line.
#include "judge/grading/engine.hpp"

#include <future>
#include <thread>

#include "judge/base/interrupt.hpp"
#include "judge/formats/spec.hpp"
#include "judge/submission/read_submission.hpp"
#include "tests/support/workspace.hpp"

namespace judge::test {
namespace {

using Stage = JudgingProgress::Stage;

class EngineLibrary : public ::testing::Test {
protected:
    void SetUp() override {
        here.write_problem("limits: {time: 5min}",
                           {{"secret/1", {"1\n", "2\n"}}, {"secret/2", {"2\n", "4\n"}}});
    }

    [[nodiscard]] PreparedProblem prepare() const {
        return engine.prepare(load_spec(here / "problems/p.yaml", engine.languages().known()));
    }

    /// `body` has the input as `n`.
    static std::string source(const std::string& body) {
        return "#include <stdio.h>\n#include <time.h>\n#include <unistd.h>\nint main(void) { int n; "
               "scanf(\"%d\", &n); " +
               body + " }\n";
    }

    [[nodiscard]] Program program(const std::string& body) const {
        return program_from_text(engine.languages().named("c"), source(body));
    }

    const std::string right = R"(printf("%d\n", n + n);)";
    Workspace here;
    Engine engine{sandbox::open_strongest(), LanguageTable(), ProgramCache()};
};

TEST_F(EngineLibrary, TheReferenceRunsOnceForATestWithoutAnAnswerFile) {
    fs::remove(here / "testcases/p/secret/1.ans");
    here.write(
        "reference/p/solution.c",
        source(
            R"(struct timespec t; timespec_get(&t, TIME_UTC); printf("%ld.%ld\n", (long)t.tv_sec, t.tv_nsec);)"));
    const auto answer_in = [&](const PreparedProblem& problem) {
        return problem.judge(program(right))
            .tests.at(0)
            .evidence.value_or(Evidence())
            .expected.lines.at(0)
            .bytes;
    };
    const PreparedProblem problem = prepare();
    auto on_another_thread =
        std::async(std::launch::async, answer_in, problem.adjusted(problem.problem().without_early_stops()));
    const std::string answer = answer_in(problem);
    EXPECT_EQ(on_another_thread.get(), answer);
    EXPECT_EQ(answer_in(problem), answer);
    EXPECT_NE(answer_in(prepare()), answer);
}

TEST_F(EngineLibrary, AFailingReferenceIsAJudgeErrorThatNamesIt) {
    fs::remove(here / "testcases/p/secret/1.ans");
    const fs::path reference = here.write("reference/p/solution.c", source("return 1;"));
    const PreparedProblem problem = prepare();
    for (int student = 0; student < 2; ++student) {
        const Judgement judgement = problem.judge(program(right));
        EXPECT_EQ(std::tie(judgement.verdict, judgement.score, judgement.faulty_file),
                  std::tuple(Verdict::judge_error, std::nullopt, reference));
    }
}

TEST(OncePerPath, KeepsAValueButNotAFailure) {
    OncePerPath<int> answers;
    const auto unlucky_run = []() -> int { throw ProblemError("solution.c", "it ran for too long"); };
    EXPECT_THROW(answers.get("1.in", unlucky_run), ProblemError);
    EXPECT_EQ(answers.get("1.in", [] { return 2; }), 2);
    EXPECT_EQ(answers.get("1.in", unlucky_run), 2);
}

TEST_F(EngineLibrary, AKnownResultNeedsNoReference) {
    const TestResult wrong = prepare().judge(program("")).tests.at(0);
    fs::remove(here / "testcases/p/secret/1.ans");
    here.write("reference/p/solution.c", source("return 1;"));
    const Judgement judgement = prepare().judge(program(right), {.known = {{0, wrong}}});
    EXPECT_EQ(std::tie(judgement.verdict, judgement.score), std::tuple(Verdict::wrong_answer, 50));
}

TEST_F(EngineLibrary, ProgressNamesEachStageAndCountsTheTests) {
    std::vector<std::tuple<Stage, std::size_t, std::size_t, std::size_t>> events;
    const Judgement judgement =
        prepare().judge(program("if (n == 2) *(volatile int*)0 = 1; " + right),
                        {.investigates = true, .on_progress = [&](const JudgingProgress& event) {
                             events.emplace_back(event.stage, event.finished, event.failed, event.total);
                         }});
    EXPECT_EQ(judgement.verdict, Verdict::runtime_error);
    EXPECT_EQ(events, (decltype(events){{Stage::compiling, 0, 0, 0},
                                        {Stage::testing, 0, 0, 2},
                                        {Stage::testing, 1, 0, 2},
                                        {Stage::testing, 2, 1, 2},
                                        {Stage::locating_crash, 0, 0, 0}}));
}

TEST_F(EngineLibrary, CancellingEndsOneJobAndNoOther) {
    const PreparedProblem problem = prepare();
    std::stop_source stop;
    std::promise<void> testing;
    // It sleeps for longer than a test may take, so the test only ends if both of its runs are ended.
    auto cancelled = std::async(std::launch::async, [&] {
        return problem.judge(program("sleep(400);"), {.jobs = 2,
                                                      .on_progress =
                                                          [&](const JudgingProgress& event) {
                                                              if (event.stage == Stage::testing) {
                                                                  testing.set_value();
                                                              }
                                                          },
                                                      .stop = stop.get_token()});
    });
    testing.get_future().wait();
    const Judgement other = problem.judge(program(right), {.on_progress = [&](const JudgingProgress& event) {
                                              if (event.finished == 1) {
                                                  stop.request_stop();
                                              }
                                          }});
    EXPECT_THROW(cancelled.get(), Cancelled);
    EXPECT_EQ(other.verdict, Verdict::accepted);
    EXPECT_EQ(problem.judge(program(right)).verdict, Verdict::accepted);
}

TEST_F(EngineLibrary, ACancelledJobLeavesNothingHalfBuiltForTheNext) {
    here.write("reference/p/checker.c", "int main(void) { return 42; }");
    const PreparedProblem problem = prepare();
    for (const Stage stage : {Stage::compiling, Stage::testing}) {
        std::stop_source stop;
        const JudgingOptions options{.on_progress =
                                         [&](const JudgingProgress& event) {
                                             if (event.stage == stage) {
                                                 stop.request_stop();
                                             }
                                         },
                                     .stop = stop.get_token()};
        EXPECT_THROW(std::ignore = problem.judge(program(right), options), Cancelled);
    }
    EXPECT_EQ(problem.judge(program(right)).verdict, Verdict::accepted);
}

}  // namespace
}  // namespace judge::test
