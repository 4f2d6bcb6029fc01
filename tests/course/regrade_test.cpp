// Grading into the same folder again.
#include <csignal>

#include "tests/support/class.hpp"
#include "tests/support/hosts.hpp"
#include "tests/support/processes.hpp"

namespace judge::test {
namespace {

class Regrade : public WithClass {
protected:
    /// A checker that accepts what is equal, or else does this.
    void check_with(const std::string& otherwise) const {
        here.write("problems/p.yaml", "checker: {program: ../checker.c}\n");
        here.write("checker.c", R"(#include <stdio.h>
int main(int count, char** words) {
    int wanted = 0, found = 1;
    fscanf(fopen(words[2], "r"), "%d", &wanted);
    scanf("%d", &found);
    return wanted == found ? 42 : )" +
                                    otherwise + ";\n}");
    }

    Files files = {{"al/a.c", right}, {"bo.c", half_right}, {"cy/a.c", right}};
};

TEST_F(Regrade, TheSameGradesAreTheSameBytes) {
    EXPECT_EQ(grade(files)["/programs_run"], "2");
    const std::string first = here.read("out/grades.csv");
    const Outcome again = grade_again();
    EXPECT_EQ(again["/programs_run"] + again["/moved"], "0[]");
    EXPECT_EQ(here.read("out/grades.csv"), first);
    EXPECT_EQ(grade_again({"--no-cache", "--jobs", "1"})["/programs_run"], "2");
    EXPECT_EQ(here.read("out/grades.csv"), first);
    EXPECT_FALSE(fs::exists(here / "out/earlier"));
}

TEST_F(Regrade, OnlyANewSubmissionIsRun) {
    ASSERT_EQ(grade(files).status, 0);
    const std::string first = here.read("out/grades.csv");
    files["bo.c"] = wrong;
    const Outcome again = grade(files);
    EXPECT_EQ(again["/programs_run"], "1");
    EXPECT_EQ(again.each("/moved", {"id", "old_score", "score"}), Lines{"bo 50 0"});
    EXPECT_EQ(here.read("out/earlier/1/grades.csv"), first);
}

TEST_F(Regrade, OnlyAChangedTestIsRun) {
    const Outcome first = grade(files);
    here.write("testcases/p/secret/omega.ans", "4344\n");
    const Outcome again = grade_again();
    EXPECT_EQ(again.each("/moved", {"id", "score"}), (Lines{"al 75", "bo 75", "cy 75"}));
    // No two runs take just as long.
    const auto times = [](const Outcome& result) {
        Lines all = result.each("/students/0/runs/0/tests", {"cpu_seconds", "wall_seconds"});
        return Lines(all.begin(), all.end() - 1);
    };
    EXPECT_EQ(times(again), times(first));
    EXPECT_NE(again["/problems/0/tests/4/answer_sha256"], first["/problems/0/tests/4/answer_sha256"]);
}

TEST_F(Regrade, AChangedCheckerOrLimitLeavesNoStaleVerdict) {
    check_with("43");
    EXPECT_EQ(grade(files)["/students/1/score"], "50");
    check_with("42");
    EXPECT_EQ(grade_again()["/students/1/score"], "100");
    here.write("problems/p.yaml", "limits: {source: 20B}\n");
    EXPECT_EQ(grade_again()["/students/0/verdict"], "CE");
}

TEST_F(Regrade, NewFlagsForTheCheckersLanguageLeaveNoStaleVerdict) {
    here.write("reference/p/checker.c", "int main(void) { return STATUS; }");
    here.write("problems/p.yaml", "languages: {c: {flags: -DSTATUS=43}}");
    EXPECT_THAT(grades(grade({{"1.py", "print(0)"}})), ElementsAre("1 graded 0"));
    here.write("problems/p.yaml", "languages: {c: {flags: -DSTATUS=42}}");
    EXPECT_THAT(grades(grade_again()), ElementsAre("1 graded 100"));
}

TEST_F(Regrade, AnotherBuildOfJudgeRunsEverythingAgain) {
    ASSERT_EQ(grade(files).status, 0);
    std::string binary = here.read("bin/judge");
    const std::string_view note_header("\3\0\0\0GNU\0", 8);  // The build id follows it.
    const std::size_t note = binary.find(note_header);
    ASSERT_NE(note, std::string::npos);
    ++binary[note + note_header.size()];
    here.write("bin/judge", binary);
    EXPECT_EQ(grade_again()["/programs_run"], "2");
    EXPECT_EQ(grade_again()["/programs_run"], "0");
}

TEST_F(Regrade, ATimeoutIsRunAgain) {
    here.write("problems/p.yaml", "limits: {time: 0.1s}\n");
    files["bo.c"] =
        "#include <time.h>\n" + in_c(R"(while (n == 1111 && clock() < 3000000) {} printf("%d\n", n + n);)");
    EXPECT_EQ(grade(files)["/students/1/verdict"], "TLE");
    EXPECT_EQ(grade_again()["/programs_run"], "1");
}

TEST_F(Regrade, OurFailureNeverReplacesAGrade) {
    ASSERT_EQ(grade(files).status, 0);
    const std::string feedback = here.read("out/feedback/bo.txt");
    check_with("1");
    files["di.c"] = wrong;
    for (int time = 0; time < 2; ++time) {
        const Outcome result = grade(files);
        EXPECT_EQ(grades(result), (Lines{"al graded 100", "bo graded 50", "cy graded 100", "di error null"}));
        EXPECT_EQ(result.status, 3);
        EXPECT_THAT(result["/students/1/notes"], HasSubstr("the judge failed this time"));
        EXPECT_EQ(here.read("out/feedback/bo.txt"), feedback);
        fs::remove_all(here / "out/.judge/results");
    }
}

TEST_F(Regrade, AGradeOutlivesItsCompiler) {
    files = {{"W_al_attempt_2026-10-03-09-00-00_a.c", right},
             {"W_al_attempt_2026-10-04-09-00-00_a.pdf", "%PDF-1.7"}};
    ASSERT_EQ(grades(grade(files, {"--attempt", "best"})), Lines{"al graded 100"});
    for (const std::string change :
         {"tool: no-such-tool",
          R"(compile: [/bin/sh, -c, "echo gcc: fatal error: Killed signal terminated program cc1 >&2; exit 1"]
    self_test: '')",
          "compile: [/usr/bin/yes]\n    self_test: ''"}) {
        here.write("home/.config/judge/languages.yaml", "languages:\n  c:\n    " + change + "\n");
        const Outcome result = grade({*files.begin()});
        EXPECT_EQ(grades(result), Lines{"al graded 100"}) << change;
        EXPECT_THAT(result["/students/0/notes"], HasSubstr("is kept")) << change;
    }
    here.write("home/.config/judge/languages.yaml", "languages: {c: {tool: no-such-tool}}");
    EXPECT_EQ(grades(grade(files, {"--attempt", "best"})), Lines{"al graded 100"});
}

TEST_F(Regrade, ARefusalLeavesTheFolderAsItWas) {
    ASSERT_EQ(grade(files).status, 0);
    const std::string results = here.read("out/results.json");
    EXPECT_EQ(grade_with("id,grade\nx,\n", files).status, 2);
    EXPECT_THAT(here.judge({"grade", "testcases/p/sample", "class.zip", "--out", "out"}).err,
                HasSubstr("folder has the grades for p"));
    here.write("class.zip", "PK\3\4 and no more");
    EXPECT_EQ(grade_again().status, 2);
    EXPECT_EQ(here.read("out/results.json"), results);

    here.write("out/results.json", replace_all(results, "\"format\": 1", "\"format\": 2"));
    EXPECT_THAT(grade(files).err, HasSubstr("upgrade judge"));
}

TEST_F(Regrade, AFileThatTheTeacherChangedIsKept) {
    ASSERT_EQ(grade(files).status, 0);
    here.write("out/feedback/bo.txt", "My own words.");
    here.write("out/feedback/mine.txt", "Mine.");
    files.erase("cy/a.c");
    ASSERT_EQ(grade(files).status, 0);
    EXPECT_EQ(here.read("out/earlier/1/feedback/bo.txt"), "My own words.");
    EXPECT_EQ(here.read("out/feedback/mine.txt"), "Mine.");
    EXPECT_FALSE(fs::exists(here / "out/feedback/cy.txt"));
}

TEST_F(Regrade, ADamagedStoreIsOnlySlower) {
    const Lines first = grades(grade(files));
    for (const fs::directory_entry& entry : fs::directory_iterator(here / "out/.judge/results")) {
        fs::resize_file(entry, entry.file_size() - 1);
    }
    const Outcome again = grade_again();
    EXPECT_EQ(grades(again), first);
    EXPECT_EQ(again["/programs_run"], "2");
}

TEST_F(Regrade, ItResumesAfterBeingKilled) {
    ASSERT_EQ(grade(files).status, 0);
    const std::string first = here.read("out/grades.csv");
    for (int number = 0; number < 6; ++number) {
        files[fmt::format("slow{}.c", number)] =
            "#include <unistd.h>\n" + printing(fmt::format("usleep({}) + n + n", 60'000 + number));
    }
    here.write("class.zip", zip_of(files));
    Running running = here.start({"grade", "p", "class.zip", "--out", "out", "--jobs", "1"});
    const auto stored = [&] {
        return std::distance(fs::directory_iterator(here / "out/.judge/results"), {});
    };
    ASSERT_TRUE(eventually([&] { return stored() >= 5; }));
    ::kill(running.id(), SIGSTOP);
    EXPECT_THAT(here.start({"grade", "p", "class.zip", "--out", "out"}).finish().err,
                HasSubstr("another 'judge grade'"));
    ::kill(running.id(), SIGKILL);
    EXPECT_EQ(running.finish().status, -SIGKILL);
    ASSERT_TRUE(Workspace::orphans_end());
    EXPECT_EQ(here.read("out/grades.csv"), first);

    const Outcome resumed =
        here.start({"grade", "p", "class.zip", "--out", "out", "--format", "json"}).finish();
    EXPECT_LE(resumed.number("/programs_run"), 4);
    EXPECT_THAT(resumed.each("/moved", {"score"}), Lines(6, "100"));
}

TEST_F(Regrade, AnAnswerThatChangesMeanwhileLeavesNoWrongResult) {
    const std::string slow = in_c(R"(if (n == 7) usleep(700000); printf("%d\n", n + n);)");
    here.write("class/al.c", "#include <unistd.h>\n" + slow);
    here.write("class/bo.c", "#include <unistd.h>\n\n" + slow);
    const Lines command = {"grade", "p", "class", "--out", "again", "--jobs", "1", "--format", "json"};
    Running first = here.start(command);
    ASSERT_TRUE(eventually([&] { return !descendants_named(first.id(), "judged-program").empty(); }));
    here.write("testcases/p/secret/omega.ans", "0\n");
    EXPECT_THAT(first.finish().err, HasSubstr("omega.ans changed while the class was graded"));

    here.write("testcases/p/secret/omega.ans", "8686\n");
    const fs::path draft = here.write("again/.judge/.draft-0123", "");
    EXPECT_EQ(grades(here.judge(command)), (Lines{"al graded 100", "bo graded 100"}));
    EXPECT_FALSE(fs::exists(draft));
}

TEST_F(Regrade, NothingStoredOutlivesNoCache) {
    std::ignore = grade(files);
    std::ignore = grade_again({"--no-cache"});
    EXPECT_EQ(grade_again()["/programs_run"], "2");
}

TEST_F(Regrade, WithoutIsolationItMustBeAskedFor) {
    ASSERT_EQ(bare_host().imitate_in(here), "");
    const Outcome refused = grade(files);
    EXPECT_EQ(refused.status, 3);
    EXPECT_THAT(refused.err, HasSubstr("--isolation limits"));
    EXPECT_EQ(grade_again({"--isolation", "limits"})["/isolation"], "limits");
}

TEST_F(Regrade, TheExamplesInTheBlankOverridesWork) {
    ASSERT_EQ(grade({{"p/4711.c", wrong}, {"p/4712.c", wrong}, {"p/4713.c", right}}).status, 0);
    here.write("out/overrides.yaml", replace_all(here.read("out/overrides.yaml"), "#  47", "  47"));
    EXPECT_EQ(grades(grade_again()), (Lines{"4711 graded 80", "4712 graded 50", "4713 graded 99"}));

    here.write("out/overrides.yaml", "students:\n  4711: 8\n  4712: {comment: Good, but late}\n");
    EXPECT_THAT(grade_again().err, AllOf(HasSubstr("'4711: {score: 8}'"), HasSubstr("put quotes around")));
}

}  // namespace
}  // namespace judge::test
