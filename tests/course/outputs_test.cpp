// Feedback, insights, the audit and exported sources.
#include "judge/base/sha256.hpp"
#include "tests/support/class.hpp"
#include "tests/support/course.hpp"

namespace judge::test {
namespace {

using ClassOutputs = WithClass;

TEST_F(ClassOutputs, FeedbackHoldsNothingOfASecretTest) {
    const Outcome result =
        grade({{"echo.c", in_c(R"(printf("%d\n", n); fprintf(stderr, "%d\n", n);)")},
               {"exit.c", in_c(R"(printf("%d\n", n + n); return n == 7 ? 0 : 177;)")},
               {"prompt.c", in_c(R"(printf(n == 7 ? "14\n" : "Number %d: %d\n", n, n + n);)")},
               {"raise.py", "n = int(input())\nif n != 7:\n    raise ValueError(n)\nprint(14)\n"}});
    ASSERT_EQ(result.each("/students", {"score"}), Lines(4, "0"));
    for (const std::string& id : result.each("/students", {"id"})) {
        const std::string feedback = here.read("out/feedback/" + id + ".txt");
        EXPECT_THAT(feedback, HasSubstr("Secret tests 2-5: "));
        EXPECT_THAT(feedback,
                    Not(::testing::ContainsRegex("1111|2222|1234|4343|alpha|omega|177|ValueError|Number")));
    }
    EXPECT_THAT(here.read("out/feedback/echo.txt"), HasSubstr("expected '14' but found '7'"));
    EXPECT_THAT(here.read("out/feedback/exit.txt"),
                HasSubstr("The answer is right, but the program then fails"));
}

TEST_F(ClassOutputs, TheSpecCanRevealFailures) {
    const auto feedback = [&](const std::string& spec) {
        here.write("problems/p.yaml", spec);
        const Outcome result = grade({{"al.c", half_right}});
        return result.err + here.read("out/feedback/al.txt");
    };
    EXPECT_THAT(feedback("hints: {secret/omega: Try a large number.}"),
                AllOf(HasSubstr("Hint: Try a large number."), Not(HasSubstr("3131"))));
    EXPECT_THAT(feedback("reveal: first"), AllOf(HasSubstr("3131"), Not(HasSubstr("4343"))));
    EXPECT_THAT(feedback("reveal: all"), AllOf(HasSubstr("3131"), HasSubstr("4343")));
}

TEST_F(ClassOutputs, TheFeedbackZipIsNamedAsEachPlatformWantsIt) {
    ASSERT_EQ(
        grade({{moodle("al_Al Sample_11"), half_right}, {"Zoë Sample_12_assignsubmission_file_a.c", right}})
            .status,
        0);
    EXPECT_EQ(
        files_in(here / "out/upload/feedback.zip"),
        (Files{{"al Al Sample_11_assignsubmission_file/feedback.txt", here.read("out/feedback/11.txt")},
               {"Zoë Sample_12_assignsubmission_file_feedback.txt", here.read("out/feedback/12.txt")}}));
    ASSERT_EQ(grade({{"sample_2_al_LATE_4711_900123_a.c", right}}).status, 0);
    EXPECT_THAT(files_in(here / "out/upload/feedback.zip"),
                ElementsAre(Key("sampleal_4711_900123_feedback.txt")));
}

TEST_F(ClassOutputs, NamesStayText) {
    here.write("class.zip",
               zip_of({{moodle("=1+1_11"), right}, {moodle("\x1b[2J_12", "\x1b[2J.pdf"), "%PDF-1.7"}}));
    const Outcome result = here.judge({"grade", "p", "class.zip", "--out", "out"});
    EXPECT_THAT(here.read("out/grades.csv"), HasSubstr("\n11,'=1+1,graded,AC,100,100,"));
    EXPECT_THAT(result.out, HasSubstr("Need your attention (1)"));
    EXPECT_THAT(result.out + here.read("out/grades.csv") + here.read("out/feedback/12.txt"),
                Not(HasSubstr("\x1b")));
}

TEST_F(ClassOutputs, AnAppealCanBeAnswered) {
    const Outcome result = grade({{"al.c", half_right}});
    EXPECT_EQ(result.each("/students/0/problems/0/files", {"entry", "sha256"}),
              Lines{"al.c " + sha256_hex(half_right)});
    EXPECT_EQ(result["/problems/0/tests/1/input_sha256"], sha256_hex("1111\n"));
    EXPECT_EQ(result["/students/0/runs/0/limits/cpu_seconds"], "2.0");
    EXPECT_THAT(result["/toolchains/c"], ::testing::ContainsRegex("[0-9]\\.[0-9]"));
    EXPECT_EQ(result.out, here.read("out/results.json"));
}

TEST_F(ClassOutputs, TheClassIsSeenTogether) {
    here.write("testcases/p/secret/alpha.ans", "2223\n");
    const Outcome result = grade({{"al.c", right},
                                  {"bo/other.c", replace_all(right, "\n", "\r\n")},
                                  {"cy.c", printing("2 * n")},
                                  {"di.c", wrong}});
    EXPECT_EQ(result["/problems/0/identical"], R"([["al","bo"]])");
    EXPECT_EQ(result["/problems/0/same_mistake"], R"([["al","bo","cy"]])");
    EXPECT_EQ(result.each("/problems/0/same_output", {"test", "students"}),
              Lines{R"(secret/alpha ["al","bo","cy"])"});
    EXPECT_EQ(result.each("/problems/0/tests", {"passed"}), (Lines{"3", "0", "3", "3", "3"}));
}

TEST_F(ClassOutputs, AStudentIsInAGroupForEachOfTheirMistakes) {
    here.write("testcases/p/secret/alpha.ans", "ERROR\n");
    here.write("testcases/p/secret/beta.ans", "ERROR\n");
    const auto program = [](const std::string& error_on, const std::string& otherwise) {
        return in_c(fmt::format(R"(if ({}) puts("Error"); else printf("%d\n", {});)", error_on, otherwise));
    };
    const Outcome result = grade({{"al.c", program("n == 1111", "n + n")},
                                  {"bo.c", program("n == 1234", "n == 3131 ? 0 : n + n")},
                                  {"cy.c", program("n / 1000 == 1", "n > 3000 ? 0 : n + n")},
                                  {"di.c", program("n / 1000 == 1", "n == 7 ? 1 : n + n")}});
    EXPECT_EQ(result["/problems/0/same_mistake"], R"([["al","bo","cy","di"],["bo","cy"]])");
}

TEST_F(ClassOutputs, IdenticalCodeIsFoundDespiteItsLayoutButNotInTheStarter) {
    const std::string starter = "n = int(input())\nprint(0)\n";
    here.write("problems/start.py", starter);
    here.write("problems/p.yaml", "starter: [start.py]");
    const Outcome result = grade({{"al.c", right},
                                  {"bo.c", "/* Mine. */\n\n" + replace_all(right, "n + n", "n+n // twice\n")},
                                  {"cy.c", replace_all(right, "%d\\n", "%d \\n")},
                                  {"di.py", starter},
                                  {"ed.py", "# Ed\n" + starter},
                                  {"fi.py", "print(2 * int(input()))"},
                                  {"gu.py", "'Doubles.'\nprint( 2*int(input()) )  # done\n"}},
                                 {"--export-sources"});
    EXPECT_EQ(result["/problems/0/identical"], R"([["al","bo"],["fi","gu"]])");
    EXPECT_EQ(here.read("out/sources-template/start.py"), starter);
}

TEST_F(ClassOutputs, AZeroForANearMissIsPointedOut) {
    const Outcome result = grade({{"al.c", in_c(R"(printf("%d.0\n", n + n);)")}, {"bo.c", wrong}});
    EXPECT_THAT(result["/warnings"], ::testing::EndsWith("may want to give points to these students: al\"]"));
    EXPECT_THAT(here.read("out/grades.csv"), HasSubstr("al,,graded,WA,0,100,diagnosis: number-format\n"));
}

TEST_F(ClassOutputs, SourcesAreExportedAsUtf8) {
    ASSERT_EQ(grade({{"al/a.c.txt", "// caf\xE9 cr\xE8me\r\n" + right},
                     {"bo.zip", zip_of({{"w/b.c", wrong}, {"w/.DS_Store", "x"}})}},
                    {"--export-sources"})
                  .status,
              0);
    EXPECT_EQ(here.read("out/sources/al/a.c"), "// café crème\n" + right);
    EXPECT_EQ(here.read("out/sources/bo/b.c"), wrong);
}

using Audit = WithProblem;

TEST_F(Audit, FindsWhatTheTestsMissAndChangesNoGrade) {
    here.write("class/al.c", printing("2 * n"));
    here.write("class/bo.c", printing("n == 13 ? 0 : n + n"));
    here.write("class/cy.c", printing("n == 13 ? 1 : n + n"));
    const Outcome result = here.judge({"grade", "p", "class", "--out", "out", "--audit", "--format", "json"});
    EXPECT_EQ(result.each("/students", {"score"}), Lines(3, "100"));
    EXPECT_EQ(result.each("/audit/0/counterexamples", {"input", "students"}), Lines{"13\n [\"bo\",\"cy\"]"});
    EXPECT_EQ(result["/audit/0/programs_proven"], "1");
    EXPECT_EQ(here.read("out/audit/p/audit-1.ans"), "26\n");
}

}  // namespace
}  // namespace judge::test
