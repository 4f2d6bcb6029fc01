#include <pugixml.hpp>

#include "judge/authoring/time_margins.hpp"
#include "tests/support/course.hpp"

namespace judge::test {
namespace {

using namespace std::chrono_literals;

class Verify : public WithProblem {
protected:
    /// A right program that uses so much CPU time, on any machine.
    static std::string taking(int milliseconds) {
        return "#include <time.h>\n" +
               in_c("while (clock() < " + std::to_string(milliseconds) + R"(000) {} printf("%d\n", n + n);)");
    }
};

TEST_F(Verify, AValidProblemHasNoFindings) {
    here.write("reference/p/wrong_answer/square.c", printing("n * n"));
    here.write("reference/p/run_time_error/fails.c", in_c("return 1;"));
    here.write("reference/p/wrong_answer/README.md", "Notes.");
    const Outcome result = verify();
    EXPECT_EQ(result.status, 0) << result;
    EXPECT_THAT(findings(result), IsEmpty());
    EXPECT_THAT(result.each("/problems/0/solutions", {"filed_as", "verdict"}),
                ElementsAre("accepted AC", "run_time_error RE", "wrong_answer WA"));
}

TEST_F(Verify, AFolderIsReadAsRunReadsIt) {
    here.write("reference/p/accepted/two/p.c", printing("n + n"));
    here.write("reference/p/accepted/two/scratch.c", printing("0"));
    EXPECT_EQ(here.run("reference/p/accepted/two")["/verdict"], "AC");
    const Outcome result = verify();
    EXPECT_THAT(findings(result), IsEmpty());
    EXPECT_THAT(result.each("/problems/0/solutions", {"verdict"}), ElementsAre("AC", "AC"));
}

TEST_F(Verify, NamesEveryFaultyFileInOneGoAndNoOther) {
    here.write("testcases/p/secret/small/n-1.ans", "3\n");
    here.write("testcases/p/secret/small/mine.in", "21\n");
    here.write("reference/p/accepted/square.c", printing("n * n"));
    here.write("reference/p/accepted/twice.c", printing("2 * n"));
    here.write("reference/p/wrong_answer/right.c", printing("2 * n"));
    const Outcome result = verify();
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(
        findings(result),
        ElementsAre("error testcases/p/secret/small/mine.in", "error testcases/p/secret/small/n-1.ans",
                    "error reference/p/accepted/square.c", "error reference/p/wrong_answer/right.c"));
    EXPECT_THAT(
        result.each("/findings", {"message"}),
        ElementsAre(HasSubstr("out of range"), HasSubstr("expected '3' but found '2'"),
                    HasSubstr("gets WA on sample/1, but AC is expected; fix it, or move it to wrong_answer/"),
                    HasSubstr("add a test")));
    EXPECT_EQ(here.read("testcases/p/secret/small/n-1.ans"), "3\n");
}

TEST_F(Verify, TestsMustBeThoseThatTheSpecMakes) {
    here.write("testcases/p/secret/small/n-1.in", "3\n");
    here.write("testcases/p/secret/small/n-1.ans", "6\n");
    edit("problems/p.yaml", "count: 2}", "count: 1}\n  - {test: secret/new, input: 9}");
    EXPECT_THAT(findings(verify()),
                ElementsAre("error testcases/p/secret/new.in", "error testcases/p/secret/small/n-1.in",
                            "warning testcases/p/secret/small/n-2.in"));
}

TEST_F(Verify, ACorruptAnswerIsFoundEvenIfTheCheckerNeverReadsIt) {
    here.write("reference/p/checker.c", "int main(void) { return 42; }");
    here.write("testcases/p/secret/small/n-2.ans", "5\n");
    EXPECT_THAT(findings(verify()), ElementsAre("error testcases/p/secret/small/n-2.ans"));
}

TEST_F(Verify, AnAnswerWorseThanTheReferencesIsFound) {
    here.write("reference/p/checker.py",
               "import sys\nsys.exit(42 if int(input()) >= int(open(sys.argv[2]).read()) else 43)");
    here.write("testcases/p/secret/mine.in", "5\n");
    here.write("testcases/p/secret/mine.ans", "1\n");
    EXPECT_THAT(findings(verify()), ElementsAre("error testcases/p/secret/mine.ans"));
}

TEST_F(Verify, AnUnusedCheckerAndACrashingValidatorAreNamed) {
    here.write("problems/p.yaml", spec + "checker: lines\n");
    here.write("reference/p/checker.c", in_c("return 42;"));
    here.write("reference/p/validator.c", in_c("return 1;"));
    EXPECT_THAT(findings(verify()),
                ElementsAre("error reference/p/validator.c", "error reference/p/checker.c"));
}

TEST_F(Verify, TheStatementMustShowTheSampleFiles) {
    edit("problems/p.md", "14", "15");
    EXPECT_THAT(verify().each("/findings", {"file", "line", "message"}),
                ElementsAre(HasSubstr("problems/p.md 11 this sample output")));
    edit("problems/p.md", "7", "8");
    EXPECT_THAT(verify().each("/findings", {"line", "message"}),
                ElementsAre(HasSubstr("7 this sample input differs from testcases/p/sample/1.in")));
    here.write("problems/p.md", "Double it.");
    EXPECT_THAT(findings(verify()), ElementsAre("warning problems/p.md"));
}

TEST_F(Verify, UntidyAndRepeatedInputsAreOnlyWarnings) {
    here.write("reference/p/validator.c", in_c("return 42;"));
    here.write("reference/p/solution.c",
               "#include <stdio.h>\nint main(void) { int n; scanf(\"%*[^0-9]\"); scanf(\"%d\", &n); "
               "printf(\"%d\\n\", n + n); }");
    here.write("testcases/p/secret/a.in",
               "\xEF\xBB\xBF"
               "3\n");
    here.write("testcases/p/secret/b.in", "4\r\n");
    here.write("testcases/p/secret/c.in", "5");
    here.write("testcases/p/secret/d.in", "7\n");
    here.write("problems/p.yaml", spec + "checker: exact");
    const Outcome result = verify();
    EXPECT_EQ(result.status, 0) << result;
    EXPECT_THAT(result.each("/findings", {"message"}),
                ElementsAre(HasSubstr("BOM"), HasSubstr("CRLF"), HasSubstr("final newline"),
                            HasSubstr("duplicate of testcases/p/sample/1.in")));
}

TEST_F(Verify, AToleranceThatPassesAnotherIntegerIsAWarning) {
    here.write("problems/p.yaml", spec + "checker: {float: 0.1}");
    EXPECT_THAT(verify().each("/findings", {"message"}), ElementsAre(HasSubstr("add 'integers: exact'")));
    here.write("problems/p.yaml", spec + "checker: {float: 0.1, integers: exact}");
    EXPECT_EQ(verify()["/findings"], "[]");
}

TEST_F(Verify, NoProgramIsPassedOverInSilence) {
    here.write("reference/p/wrong-answer/a.c", printing("0"));
    here.write("reference/p/brute.c", printing("0"));
    here.write("reference/p/accepted/a.cobol", "STOP RUN.");
    here.write("reference/p/accepted/empty.c", "");
    here.write("reference/p/wrong_answer/broken.c", "int main(");
    const Outcome result = verify();
    EXPECT_THAT(findings(result), ::testing::UnorderedElementsAre("error reference/p/wrong-answer",
                                                                  "warning reference/p/brute.c",
                                                                  "warning reference/p/accepted/a.cobol",
                                                                  "error reference/p/accepted/empty.c",
                                                                  "error reference/p/wrong_answer/broken.c"));
    EXPECT_THAT(result.out, HasSubstr("did you mean 'wrong_answer'"));
}

TEST_F(Verify, ABrokenProgramOfTheProblemIsNamedOnceWithItsOutput) {
    for (const std::string tool : {"solution", "generator", "validator"}) {
        const std::string file = "reference/p/" + tool + ".c";
        const std::string valid = here.read(file);
        here.write(file, "int main(void) { return misspelt; }");
        const Outcome result = verify();
        EXPECT_EQ(result.status, 1);
        EXPECT_THAT(result.each("/findings", {"file", "message"}),
                    ElementsAre(AllOf(::testing::StartsWith(file), HasSubstr("misspelt"))));
        here.write(file, valid);
    }
    here.write("reference/p/checker.c", in_c("return 1;"));
    const Outcome result = verify();
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(findings(result), AllOf(Not(IsEmpty()), ::testing::Each("error reference/p/checker.c")));
}

TEST_F(Verify, ChanceInAProgramIsNotBlamedOnTheTests) {
    here.write("reference/p/generator.c", "#include <time.h>\n" + printing("(int)time(0)"));
    EXPECT_THAT(verify().each("/findings", {"message"}),
                AllOf(Not(IsEmpty()), ::testing::Each(HasSubstr("generator.c is not deterministic"))));
}

TEST_F(Verify, TheTimeLimitNeedsAMarginOnBothSides) {
    here.write("reference/p/accepted/slow.c", taking(600));
    const Outcome tight = verify();
    EXPECT_THAT(tight.each("/findings", {"file", "message"}),
                ElementsAre(AllOf(HasSubstr("accepted/slow.c the time limit has too little margin"),
                                  HasSubstr("set limits.time to 2 s"))));
    EXPECT_EQ(tight.status, 1);

    fs::remove(here / "reference/p/accepted/slow.c");
    here.write("reference/p/time_limit_exceeded/close.c", taking(1200));
    here.write("reference/p/time_limit_exceeded/far.c", taking(5000));
    EXPECT_THAT(verify().each("/findings", {"file", "message"}),
                ElementsAre(AllOf(HasSubstr("close.c the time limit has too little margin"),
                                  HasSubstr("set limits.time to 0.7 s"))));
}

TEST_F(Verify, ASlowSolutionThatFloodsWithinTheMarginIsNotSlowEnough) {
    edit("problems/p.yaml", "time: 1s", "time: 1s, output: 1KB");
    here.write("reference/p/time_limit_exceeded/flood.c",
               "#include <time.h>\n" + in_c(R"(while (clock() < 1200000) {} printf("%9999d", n);)"));
    EXPECT_THAT(verify().each("/findings", {"file", "message"}),
                ElementsAre(HasSubstr("flood.c the time limit has too little margin")));
}

TEST(TimeLimit, IsSuggestedWithinBothMargins) {
    EXPECT_EQ(suggest_time_limit(2ms, std::nullopt), 1s);
    EXPECT_EQ(suggest_time_limit(900ms, std::nullopt), 3s);
    EXPECT_EQ(suggest_time_limit(900ms, 3100ms), 2s);
    EXPECT_EQ(suggest_time_limit(900ms, 2500ms), std::nullopt);
}

TEST_F(Verify, AnUnreadableSpecDoesNotHideTheOtherProblems) {
    here.write("problems/a.yaml", "\nlimit: 3");
    here.write("testcases/p/secret/small/n-1.ans", "3\n");
    const Outcome result = verify();
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.each("/findings", {"problem", "file", "line"}),
                AllOf(::testing::Contains("a problems/a.yaml 2"),
                      ::testing::Contains("p testcases/p/secret/small/n-1.ans null")));
    EXPECT_THAT(here.judge({"verify", "q"}).err, HasSubstr("no problem or folder called 'q'"));
}

TEST_F(Verify, AMissingToolchainIsNotTheProblemsFault) {
    here.write("home/.config/judge/languages.yaml", "languages: {python: {tool: no-such-python}}");
    here.write("reference/p/wrong_answer/a.py", "print(0)");
    const Outcome result = verify();
    EXPECT_EQ(result.status, 3) << result;
    EXPECT_THAT(result["/findings/0/message"], HasSubstr("no-such-python"));
}

TEST_F(Verify, JunitHasACaseForEachError) {
    here.write("reference/p/accepted/<a>\x01.c", printing("0"));
    here.write("reference/p/accepted/b.c", printing("0"));
    pugi::xml_document report;
    ASSERT_TRUE(report.load_string(here.judge({"verify", "--format", "junit"}).out.c_str()));
    EXPECT_EQ(report.select_node("//testsuite/@failures").attribute().as_int(), 2);
    EXPECT_EQ(report.select_nodes("//testcase[@file='reference/p/accepted/b.c']/failure").size(), 1U);
    EXPECT_EQ(report.select_nodes("//testcase[@name='answers'][not(*)]").size(), 1U);
}

TEST_F(Verify, SpeaksToGithubActions) {
    here.environment["GITHUB_ACTIONS"] = "true";
    here.environment["GITHUB_STEP_SUMMARY"] = here.write("summary.md", "Earlier.\n");
    here.write("reference/p/accepted/a,`b`.c", in_c(R"(fputs("100%\n::add-mask::x\n", stderr); return 1;)"));
    for (int n = 21; n <= 32; ++n) {
        here.write("testcases/p/secret/" + std::to_string(n) + ".in", std::to_string(n) + "\n");
    }
    std::vector<std::string> commands = split(here.judge({"verify"}).out, '\n');
    std::erase_if(commands, [](const std::string& line) { return !trim(line).starts_with("::"); });
    ASSERT_EQ(commands.size(), 12U);
    EXPECT_EQ(commands[1], replace_all(commands[0], "::stop-commands", "") + "::");
    EXPECT_EQ(commands[2],
              "::error file=testcases/p/secret/21.in,line=1,title=p (inputs)::validator.c rejects this "
              "input; fix the input or the validator%0Aout of range");
    EXPECT_EQ(commands[11], "::error::4 more errors are in the step summary");
    EXPECT_THAT(here.read("summary.md"), AllOf(::testing::StartsWith("Earlier.\n## judge verify"),
                                               HasSubstr("`` reference/p/accepted/a,`b`.c: ")));

    for (int n = 21; n <= 32; ++n) {
        fs::remove(here / ("testcases/p/secret/" + std::to_string(n) + ".in"));
    }
    const Outcome as_json = verify();
    EXPECT_EQ(as_json["/sound"], "false");
    EXPECT_THAT(as_json.err,
                AllOf(HasSubstr("file=reference/p/accepted/a%2C`b`.c,"), HasSubstr("100%25%0A::add-mask")));
}

TEST_F(Verify, ACoursesFolderStandsForItsProblems) {
    here.write("problems/q.yaml", "reference: ../reference/p/solution.c");
    here.write("testcases/q/secret/1.in", "1\n");
    here.write("testcases/q/secret/1.ans", "3\n");
    for (const char* folder : {".", "problems/"}) {
        const Outcome result = verify({folder});
        EXPECT_EQ(result.status, 1) << folder;
        EXPECT_THAT(result.each("/problems", {"id", "sound"}), ElementsAre("p true", "q false"));
        EXPECT_THAT(here.judge({"generate", folder, "--format", "json"}).each("/problems", {"id"}),
                    ElementsAre("p"));
        EXPECT_THAT(here.judge({"run", folder, "reference/p/solution.c"}).err,
                    HasSubstr("contains 2 problems; choose one"));
    }
}

}  // namespace
}  // namespace judge::test
