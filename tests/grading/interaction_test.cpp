// Interactive and multi-pass problems, and testlib's convention.
#include <unistd.h>

#include "tests/support/hosts.hpp"
#include "tests/support/package.hpp"

namespace judge::test {
namespace {

class Interactions : public WithPackage {
protected:
    void SetUp() override {
        here.write_problem("limits: {time: 0.2s, wall: 0.5s}", {{"sample/1", {"7\n", ""}}});
        interact_by(asks_double);
    }

    void interact_by(const std::string& body) const { here.write("reference/p/interactor.c", in_c(body)); }
    [[nodiscard]] std::string verdict(const std::string& body) const { return run(in_c(body))["/verdict"]; }

    const std::string asks_double = "int n = number_in(words[1]); tell(n); return hear() == 2 * n ? 42 : 43;";
};

TEST_F(Interactions, WhoEndedFirstDecides) {
    EXPECT_EQ(verdict("tell(2 * hear());"), "AC");
    EXPECT_EQ(verdict("tell(0); spin(2);"), "WA");
    EXPECT_EQ(verdict("tell(0); abort();"), "WA");
    EXPECT_EQ(verdict(""), "WA");
    EXPECT_EQ(verdict("return 1;"), "RE");
    EXPECT_EQ(verdict("fclose(stdout); usleep(100000); return 1;"), "RE");
    EXPECT_EQ(verdict("tell(2 * hear()); return 1;"), "RE");
    EXPECT_EQ(verdict("tell(2 * hear()); spin(2);"), "TLE");
    EXPECT_EQ(verdict("tell(2 * hear()); for (int i = 0; i < 200000; ++i) puts(\"more than a pipeful\");"),
              "AC");
    const Outcome stuck = run(in_c(R"(printf("%d\n", 2 * hear()); hear();)"));
    EXPECT_EQ(stuck["/verdict"], "TLE");
    EXPECT_THAT(stuck["/tests/0/message"], HasSubstr("flush"));
}

TEST_F(Interactions, TheOrderIsNoRace) {
    // The program is long gone when this gets to its words.
    interact_by("spin(0.05); " + asks_double);
    EXPECT_EQ(verdict("tell(0); abort();"), "WA");
    interact_by(asks_double);
    for (int number = 2; number <= 200; ++number) {
        here.write(fmt::format("testcases/p/sample/{}.in", number), "7\n");
    }
    for (const auto& [body, wanted] : Files{
             {"tell(0); abort();", "WA"}, {"hear(); abort();", "RE"}, {"tell(2 * hear()); abort();", "RE"}}) {
        EXPECT_EQ(run(in_c(body), {"--jobs", "4"}).each("/tests", {"verdict"}), Lines(200, wanted)) << body;
    }
}

TEST_F(Interactions, AnInteractorsFailureIsOurs) {
    for (const char* body : {"return 0;", "abort();", "hear(); return 1;"}) {
        interact_by(body);
        EXPECT_EQ(verdict("tell(1); hear();"), "JE") << body;
    }
}

TEST_F(Interactions, AnInteractorMayEndTheInputAndListenOn) {
    interact_by("tell(1); tell(2); fclose(stdout); return hear() == 3 && hear() == -1 ? 42 : 43;");
    EXPECT_EQ(verdict("int sum = 0; for (int n; (n = hear()) > 0;) sum += n; tell(sum);"), "AC");
}

TEST_F(Interactions, AnInteractorsTimeIsNotThePrograms) {
    interact_by("spin(0.8); " + asks_double);
    EXPECT_EQ(verdict("tell(2 * hear());"), "AC");
}

TEST_F(Interactions, AFloodDoesNotOutlastItsProgram) {
    interact_by("for (int i = 0; i < 200000 && hear() > 0; ++i) usleep(1000); return 43;");
    EXPECT_EQ(verdict("for (int i = 0; i < 9000000; ++i) puts(\"1\");"), "TLE");
}

TEST_F(Interactions, FeedbackHasATranscriptButNotTheJudgesInput) {
    here.write("testcases/p/sample/1.in", "7 hidden\n");
    here.write("testcases/p/secret/1.in", "8642\n");
    EXPECT_EQ(run(printing("n + 1"))["/tests/0/transcript"], "< 7\n> 8\n");
    ASSERT_EQ(here.judge({"grade", "p", "sent", "--out", "out"}).status, 0);
    EXPECT_THAT(here.read("out/feedback/a.txt"),
                AllOf(HasSubstr("> 8"), Not(HasSubstr("hidden")), Not(HasSubstr("864"))));
}

TEST_F(Interactions, EvenWithoutIsolationRootKeepsTheInteractorsFiles) {
    if (::geteuid() != 0) {
        GTEST_SKIP() << "only root has other users to lend";
    }
    interact_by("puts(words[1]); fflush(stdout); return hear() == -1 && number_in(words[1]) == 7 ? 42 : 43;");
    EXPECT_EQ(run(in_c(R"(char path[999]; scanf("%s", path); tell(number_in(path));)"),
                  {"--isolation", "limits"})["/verdict"],
              "AC");
}

TEST_F(Interactions, ItWorksAtEveryLevel) {
    for (const Host& host : every_level()) {
        Workspace there;
        if (host.imitate_in(there).empty()) {
            there.write_problem("", {{"1", {"7\n", ""}}, {"2", {"8\n", ""}}});
            there.write("reference/p/interactor.c", in_c(asks_double));
            const Outcome result = there.run(there.write(
                "a.c", in_c(R"(int n = number_in("/dev/stdin"); if (n == 8) abort(); tell(n + n);)")));
            EXPECT_EQ(result.each_test("verdict"), "AC RE") << host.name << result;
        }
    }
}

TEST_F(Interactions, AnInteractiveProblemIsGeneratedAndVerified) {
    here.write("problems/p.yaml", "generate: [{test: secret/1, input: 9}]");
    here.write("reference/p/solution.c", right);
    here.write("reference/p/wrong_answer/a.c", printing("14"));
    EXPECT_EQ(here.judge({"generate"}).status, 0);
    EXPECT_THAT(errors(verify()), IsEmpty());
    here.write("reference/p/solution.c", printing("n"));
    EXPECT_THAT(errors(verify()), ElementsAre(HasSubstr("the reference gets WA")));
}

TEST_F(Interactions, EachPassStartsAfresh) {
    fs::remove(here / "reference/p/interactor.c");
    here.write("problems/p.yaml", "passes: 3");
    // It asks for a doubling until it has 28, and keeps count in a file.
    const std::string pass = R"(int n = hear(); char text[99];
        if (n != 2 * number_in(words[1])) return 43;
        if (n < 28) { sprintf(text, "%d\n", n); say("nextpass.in", text); say("seen", "1"); return 42; }
        sprintf(text, "%sseen", words[3]); return number_in(text) == 1 ? 42 : 1;)";
    here.write("reference/p/checker.c", in_c(pass));
    EXPECT_EQ(
        verdict(R"(if (number_in("note") > 0) return 1; fputs("1", fopen("note", "w")); tell(2 * hear());)"),
        "AC");
    EXPECT_EQ(run(printing("14"))["/tests/0/transcript"], "< 7\n> 14\n---\n< 14\n> 14\n");
    EXPECT_EQ(verdict("if (hear() == 14) abort(); tell(14);"), "RE");
    here.write("testcases/p/sample/2.in", "1\n");
    EXPECT_THAT(run(right)["/message"], HasSubstr("more than 3 passes"));

    fs::remove(here / "reference/p/checker.c");
    interact_by("tell(number_in(words[1])); " + pass);
    EXPECT_EQ(run(right).each_test("verdict"), "AC JE");
}

TEST_F(Interactions, APackageCanBeInteractive) {
    fs::remove_all(here / "problems");
    add_tests({"secret/1"});
    put({{".timelimit", "1"},
         {"problem.yaml", "validation: custom interactive"},
         {"output_validators/v.c", in_c(asks_double)}});
    EXPECT_EQ(summary(run(right)), "AC 100/100: AC");
    fs::rename(here / "p/output_validators", here / "p/output_validator");
    put({{"problem.yaml", current + "type: [pass-fail, interactive]"}});
    EXPECT_EQ(run(printing("5"))["/tests/0/transcript"], "< 1\n> 5\n");
}

class Testlib : public WithPackage {
protected:
    void SetUp() override {
        here.write_problem("convention: testlib", {{"1", {"7\n", "14\n"}}});
        // It stands in for the real one, a folder above the programs.
        here.write("reference/testlib.h",
                   "#define QUIT(status, words) return fputs(words, stderr), status\n");
    }

    void add(const std::string& role, const std::string& body) const {
        here.write("reference/p/" + role + ".c", "#include \"testlib.h\"\n" + in_c(body));
    }
};

TEST_F(Testlib, ACheckerAnswersByItsStatusAndItsWords) {
    add("checker", R"(if (number_in(words[1]) != 7 || number_in(words[3]) != 14) return 3;
        switch (number_in(words[2])) {
            case 14: QUIT(0, "ok"); case 1: QUIT(1, "wrong answer"); case 2: QUIT(2, "wrong output format");
            case 3: QUIT(3, "FAIL"); case 7: QUIT(7, "log\npoints 0.25 close\nok by 1"); case 8: QUIT(3, "partially correct (3) so so");
        })");
    for (const auto& [printed, wanted] : Files{{"14", "AC 100"},
                                               {"1", "WA 0"},
                                               {"2", "WA 0"},
                                               {"3", "JE null"},
                                               {"7", "AC 25"},
                                               {"8", "AC 3/"}}) {
        EXPECT_THAT(summary(run(printing(printed))), ::testing::StartsWith(wanted));
    }
    here.write("problems/p.yaml",
               "convention: testlib\nchecker: {program: ../reference/p/checker.c, points: absolute}");
    EXPECT_EQ(run(printing("7"))["/score"], "0.25");
}

TEST_F(Testlib, AnInteractorsLogGoesToTheChecker) {
    add("interactor", R"(tell(number_in(words[1])); int n = hear(); if (n < 0) QUIT(1, "wrong answer");
        fprintf(fopen(words[2], "w"), "%d", n); QUIT(0, "ok");)");
    EXPECT_EQ(run(printing("1"))["/verdict"] + run(printing("-1"))["/verdict"], "ACWA");
    add("checker", "return number_in(words[2]) != number_in(words[3]);");
    EXPECT_EQ(run(printing("1"))["/verdict"] + run(right)["/verdict"], "WAAC");
    add("interactor", R"(fputs("14", fopen(words[2], "w")); QUIT(7, "points 0.5");)");
    EXPECT_EQ(run(right)["/score"], "50");
}

TEST_F(Testlib, AValidatorSaysYesOnlyByZero) {
    add("validator", "return 0;");
    EXPECT_THAT(errors(verify()), IsEmpty());
    add("validator", R"(QUIT(42, "FAIL");)");
    EXPECT_THAT(errors(verify()), ElementsAre(HasSubstr("rejects this input")));
}

TEST_F(Testlib, ItIsWrappedForAnIcpcPackage) {
    add("validator", "return hear() == 7 ? 0 : 3;");
    add("interactor", R"(tell(number_in(words[1])); fprintf(fopen(words[2], "w"), "%d", hear());)");
    add("checker", R"(QUIT(7, number_in(words[2]) == number_in(words[3]) ? "points 1.0" : "points 0.0");)");
    here.write("reference/p/solution.c", right);
    here.write("reference/p/wrong_answer/a.c", printing("n"));
    ASSERT_EQ(here.judge({"pack", "p", "--for", "icpc", "--out", "z.zip"}).status, 0);
    const Outcome result = verify("z.zip");
    EXPECT_EQ(result["/findings"], "[]");
    EXPECT_EQ(result.each("/problems/0/solutions", {"verdict"}), (Lines{"AC", "WA"}));
}

}  // namespace
}  // namespace judge::test
