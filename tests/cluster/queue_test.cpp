#include "tests/support/queue.hpp"

#include <csignal>

#include "judge/cluster/class_stream.hpp"
#include "tests/support/hosts.hpp"

namespace judge::test {
namespace {

class Queues : public WithQueue {};

TEST_F(Queues, GiveWhatOneMachineGives) {
    add_worker("first", {"--language", "c,python", "--jobs", "2"});
    const Outcome result = grade_by_queue({{"1.c", right},
                                           {"2.c", half_right},
                                           {"3.c", "int main( {"},
                                           {"4.c", right},
                                           {"5 (1).py", "print(2 * int(input()), end=' !')"},
                                           {"6.py", "raise KeyError(1)"},
                                           {"7.pdf", "%PDF"}});
    EXPECT_EQ(result.status, 0) << result;
    EXPECT_EQ(result.err, "");
    EXPECT_EQ(result["/students/1/score"], "50");
    EXPECT_EQ(result["/programs_run"], "5");
    EXPECT_EQ(result["/workers"], R"(["first"])");
    EXPECT_EQ(result["/students/0/runs/0/worker"], "first");
    EXPECT_THAT(result["/students/0/runs/0/toolchain"], HasSubstr("gcc"));
    EXPECT_THAT(broker()->streams(), IsEmpty());
    expect_as_on_one_machine({"grades.csv", "feedback/2.txt", "feedback/3.txt", "feedback/6.txt"});
}

TEST_F(Queues, CarryCheckersReferencesAndFilesOfSeveralMessages) {
    here.write("reference/yes.h", "#define YES 42\n");
    here.write("reference/p/checker.c",
               "#include \"yes.h\"\n" + in_c("if (n == 5) return 1; return n % 2 ? 43 : YES;"));
    here.write("reference/p/solution.c", right);
    here.write("testcases/p/secret/long.in", "8" + std::string(3'000'000, ' '));
    here.write("problems/p.yaml", "limits: {source: 2MB}");
    add_worker("first");
    const Outcome result = grade_by_queue(
        {{"1.c", right + "//" + std::string(1'500'000, 'x')}, {"2.c", wrong}, {"3.c", printing("5")}});
    EXPECT_THAT(grades(result), ElementsAre("1 graded 100", "2 graded 40", "3 error null"));
    EXPECT_THAT(result["/students/2/notes"], HasSubstr("\"reference/p/checker.c failed"));
    expect_as_on_one_machine();
}

TEST_F(Queues, CarryCasesCallsAndUnitTests) {
    fs::copy(source_path("tests/compatibility/cases-1"), here / "course", fs::copy_options::recursive);
    problem = "course/problems/shout.yaml";
    add_worker("first", {"--language", "python"});
    const std::string solution = here.read("course/reference/shout/solution.py");
    EXPECT_THAT(grades(grade_by_queue({{"1.py", solution}, {"2.py", "pass"}})),
                ElementsAre("1 graded 100", "2 graded 10"));
    expect_as_on_one_machine({"grades.csv", "feedback/2.txt"});
}

TEST_F(Queues, CarryPackages) {
    problem = "q.zip";
    here.write(problem, zip_of({{"problem.yaml",
                                 "problem_format_version: 2025-09\ntype: interactive\nlimits: {time_limit: "
                                 "1}\nconstants: {good: 42}\n"},
                                {"data/secret/1.in", "4\n"},
                                {"data/secret/1.ans", ""},
                                {"data/secret/1.files/hint.txt", "9"},
                                {"output_validator/v.c",
                                 "#include <stdio.h>\nint main() { int n; puts(\"4\"); fflush(stdout); "
                                 "scanf(\"%d\", &n); return n == 13 ? {{good}} : 43; }"}}));
    add_worker("first");
    const std::string reader =
        in_c(R"(int m; fscanf(fopen("hint.txt", "r"), "%d", &m); printf("%d\n", n + m);)");
    EXPECT_THAT(grade_by_queue({{"1.c", reader}, {"2.c", right}}).each("/students", {"verdict"}),
                ElementsAre("AC", "WA"));
    expect_as_on_one_machine();
}

TEST_F(Queues, AWorkerFetchesEachFileOnceAndARegradeRunsWhatChanged) {
    add_worker("first", {"--jobs", "2"});
    const auto spy = broker();
    const cluster::Listener requests = spy->listen("$JS.API.STREAM.MSG.GET.>");
    const auto fetched = [&] {
        static_cast<void>(spy->streams());
        std::size_t count = 0;
        for (; requests(Duration()); ++count) {
        }
        return count;
    };
    EXPECT_EQ(fetched(), 0);
    EXPECT_EQ(grade_by_queue({{"1.c", right}, {"2.c", half_right}, {"3.c", wrong}})["/programs_run"], "3");
    EXPECT_EQ(fetched(), 11) << "five inputs, five answers, and their list";
    EXPECT_EQ(grade_by_queue({})["/programs_run"], "0");

    here.write_problem("", {{"secret/zeta", {"5\n", "10\n"}}});
    EXPECT_THAT(grades(grade_by_queue({})), ElementsAre("1 graded 100", "2 graded 60", "3 graded 0"));
    EXPECT_EQ(fetched(), 3);
}

TEST_F(Queues, TwoClassesShareOne) {
    Running first = start_grading({{"1.c", right}, {"2.c", wrong}});
    here.write("problems/same.yaml", "tests: ../same");
    here.write("same/1.in", "3\n");
    here.write("same/1.ans", "3\n");
    problem = "same";
    Running second = start_grading({{"1.c", right}, {"2.c", wrong}}, {}, "other");
    ASSERT_TRUE(eventually([&] { return subjects_with(".order.").size() == 4; }));
    add_worker("first");
    EXPECT_THAT(grades(first.finish()), ElementsAre("1 graded 100", "2 graded 0"));
    EXPECT_THAT(grades(second.finish()), ElementsAre("1 graded 0", "2 graded 100"));
    EXPECT_THAT(broker()->streams(), IsEmpty());
}

TEST_F(Queues, WorkThatNobodyCanTakeIsReported) {
    const Lines briefly = {"--queue-wait", "1s"};
    const Files files = {{"1.c", right}, {"2.py", "print(2 * int(input()))"}};
    const Outcome alone = grade_by_queue(files, briefly);
    EXPECT_EQ(alone.status, 3);
    EXPECT_THAT(grades(alone), ElementsAre("1 error null", "2 error null"));
    EXPECT_THAT(
        alone.err,
        HasSubstr("no worker is on the queue; start one with 'judge worker --queue URL'. 2 programs"));

    add_worker("first");
    const Outcome partly = grade_by_queue(files, briefly);
    EXPECT_THAT(grades(partly), ElementsAre("1 graded 100", "2 needs-review null"));
    EXPECT_THAT(partly.err, HasSubstr("no worker has Python 3"));
    EXPECT_THAT(broker()->streams(), IsEmpty());
}

TEST_F(Queues, AWorkerNeedsTheCheckersLanguageAndTheSameFlags) {
    add_worker("first", {}, [](Workspace& machine) {
        machine.write("home/.config/judge/languages.yaml", "format: 1\nlanguages: {c: {flags: -O0}}");
    });
    EXPECT_THAT(grade_by_queue({{"1.c", right}}, {"--queue-wait", "1s"})["/students/0/notes"],
                HasSubstr("no worker defines C as this machine does"));
    add_worker("second");
    here.write("reference/p/checker.py", "exit(42)");
    EXPECT_THAT(grade_by_queue({}, {"--queue-wait", "1s"})["/students/0/notes"],
                HasSubstr("no worker has Python 3"));
}

TEST_F(Queues, AWorkerOfAnotherReleaseIsNamed) {
    Running grading = start_grading({{"1.c", right}}, {"--queue-wait", "1s"});
    const auto impostor = broker();
    EXPECT_TRUE(eventually([&] {
        impostor->broadcast(cluster::workers_subject, "judge 99.0.0, queue format 7\nwhatever");
        return grading.has_ended();
    }));
    EXPECT_THAT(grading.finish().err, HasSubstr("the workers run judge 99.0.0, queue format 7"));
}

TEST_F(Queues, MixedToolchainsDrawAWarningUntilARegradeEvensThemOut) {
    Worker& odd = add_worker("odd", {}, [](Workspace& machine) {
        machine.write("home/.config/judge/languages.yaml",
                      "format: 1\nlanguages: {c: {version: -dumpmachine}}");
    });
    add_worker("usual");
    const Outcome mixed = grade_by_queue({{"1.c", napping("n")}, {"2.c", napping("n + n")}});
    EXPECT_THAT(mixed["/warnings"], AllOf(HasSubstr("c programs were judged with different toolchains"),
                                          HasSubstr("linux-gnu on odd")));
    odd.signal(SIGTERM);
    odd.process.finish();
    const Outcome even = grade_by_queue({});
    EXPECT_EQ(std::tuple(even["/programs_run"], even["/warnings"]), std::tuple("1", "[]"));
}

TEST_F(Queues, NobodyGoesWithoutIsolationUnasked) {
    const auto bare = [](Workspace& machine) { EXPECT_EQ(bare_host().imitate_in(machine), ""); };
    const Outcome refusal = add_worker("refuses", {}, bare).process.finish();
    EXPECT_EQ(refusal.status, 3);
    EXPECT_THAT(refusal.err, HasSubstr("--isolation limits"));

    add_worker("bare", {"--isolation", "limits"}, bare);
    EXPECT_THAT(grade_by_queue({{"1.c", right}})["/warnings"], HasSubstr("without isolation on bare"));
    const Outcome unmet = grade_by_queue({{"2.c", wrong}}, {"--isolation", "landlock", "--queue-wait", "1s"});
    EXPECT_THAT(unmet.err, HasSubstr("no single worker has C at isolation landlock"));
    EXPECT_EQ(std::tuple(unmet.status, unmet["/isolation"]), std::tuple(3, "null"));
}

TEST_F(Queues, WhatRanWithoutIsolationIsNotPassedOffAsIsolated) {
    const fs::path answer = here / "testcases/p/secret/alpha.ans";
    const auto stay_root = [](Workspace& machine) { machine.as_ordinary_user = false; };
    Worker& bare = add_worker("bare", {"--isolation", "limits"}, stay_root);
    const std::string peeking = printing(fmt::format(R"(fopen("{}", "r") ? n + n : 0)", answer.native()));
    fs::permissions(here / ".", fs::perms::all);
    ASSERT_THAT(grades(grade_by_queue({{"1.c", peeking}})), ElementsAre("1 graded 100"));
    bare.signal(SIGTERM);
    bare.process.finish();

    add_worker("healthy");
    here.write_problem("", {{"secret/zeta", {"5\n", "10\n"}}});
    EXPECT_THAT(grades(grade_by_queue({})), ElementsAre("1 graded 0"));
}

}  // namespace
}  // namespace judge::test
