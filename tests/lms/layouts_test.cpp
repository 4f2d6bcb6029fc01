// Each platform's download is recognised, and every entry is accounted for.
#include "judge/lms/download.hpp"
#include "tests/support/class.hpp"

namespace judge::test {
namespace {

class Layouts : public WithClass {
protected:
    void expect(const std::string& layout, const Files& files, const Lines& wanted) const {
        fs::remove_all(here / "out");
        const Outcome result = grade(files);
        ASSERT_EQ(grades(result), wanted) << files.begin()->first;
        EXPECT_EQ(result["/layout"], layout) << files.begin()->first;
        EXPECT_THAT(result.each("/entries", {"path"}), ::testing::SizeIs(files.size()));
        EXPECT_THAT(result.each("/entries", {"status", "reason"}), Not(Contains("ignored null")));
    }
};

TEST_F(Layouts, MoodleInEverySpelling) {
    for (const std::string joint : {"/", "_/", "_"}) {
        expect("moodle",
               {{"Al Sample_11_assignsubmission_file" + joint + "my_a.c", right},
                {"bo_Bo Sample_12_assignsubmission_file" + joint + "a.c", half_right},
                {"Participant_13_assignsubmission_file" + joint + "a.zip", zip_of({{"src/a.c", wrong}})},
                {"Zoë 样本_14_assignsubmission_onlinetext" + joint + "onlinetext.html", "<p>int main</p>"},
                {"__MACOSX/._Al Sample_11_assignsubmission_file", "x"}},
               {"11 graded 100", "12 graded 50", "13 graded 0", "14 needs-review null"});
    }
}

TEST_F(Layouts, CanvasInEverySpelling) {
    expect("canvas",
           {{"sampleal_4711_900123_a.c", right},
            {"samplebo_LATE_4712_900124_week_1_2-1.c", half_right},
            {"sample_2_cy_late_4713_900125_a.c-1.txt", right},
            {"sampleed_4715_900127_a_late_2026_10_05.c", right},
            {"sampledi_4714_text.html", "<p>here</p>"},
            {"LATE_anon_a1B2c_900126_a.c", wrong}},
           {"4711 graded 100", "4712 graded 50", "4713 graded 100", "4714 needs-review null",
            "4715 graded 100", "a1B2c graded 0"});
}

TEST_F(Layouts, CanvasSuffixGoesWhereAnotherFileNeedsTheName) {
    expect(
        "canvas",
        {{"sampleal_4711_900123_main-1.c", "#include \"twice.h\"\n" + printing("TWICE(n)")},
         {"sampleal_4711_900124_twice-0f8fad5b-d9cb-469f-a165-70867728950e.h", "#define TWICE(n) (2 * n)"}},
        {"4711 graded 100"});
}

TEST_F(Layouts, BlackboardWithUnderscoresAndAttempts) {
    const std::string receipt =
        "Name: Al Sample (al_s)\nAssignment: Week_3\n\nFiles:\n\tOriginal filename: a.c\n"
        "\tFilename: Week_3_al_s_attempt_2026-10-04-23-51-07_a2dc\n";
    const Files files = {{"Week_3_al_s_attempt_2026-10-03-10-00-00_a.c", right},
                         {"Week_3_al_s_attempt_2026-10-04-23-51-07.txt", receipt},
                         {"Week_3_al_s_attempt_2026-10-04-23-51-07_a2dc", half_right},
                         {"Week_3_bo_poging_2026-10-04-09-00-00_a.c", right},
                         {"Week_3_cy_attempt_2026-10-04-09-00-00.txt", "Name: Cy Sample (cy)\n"}};
    expect("blackboard", files, {"al_s graded 50", "bo graded 100", "cy needs-review null"});
    const Outcome best = grade(files, {"--attempt", "best"});
    EXPECT_EQ(best["/students/0/score"], "100");
    EXPECT_EQ(best["/students/0/name"], "Al Sample");
    EXPECT_THAT(best["/students/0/notes"], HasSubstr("attempt 1 of 2 counts, because it is the best"));
}

TEST_F(Layouts, BrightspaceOrdersAttemptsByTheClock) {
    for (const std::string joint : {"/", " - "}) {
        expect("brightspace",
               {{"11-88 - Al Sample-Two - Oct 4, 2026 926 PM" + joint + "a.c", wrong},
                {"11-88 - Al Sample-Two - Oct 4, 2026 1151 PM" + joint + "a.c", right},
                {"12-88 - Bo - Sample - Sep 30, 2026 9:05 AM" + joint + "a - b.c", half_right},
                {"index.html", "<html>"}},
               {"11 graded 100", "12 graded 50"});
    }
}

TEST_F(Layouts, BrightspaceMayGiveAStudentNumberAndDropASpace) {
    const std::string sheet = "OrgDefinedId,W Points Grade\n#N0100200,\n#100300,\n#100400,\n";
    for (const std::string joint : {"/", " - "}) {
        const Files files = {
            {"11-88 - N0100200 - Al Sample- Oct 4, 2026 926 PM" + joint + "a.c", wrong},
            {"11-88 - N0100200 - Al Sample- Oct 4, 2026 1151 PM" + joint + "a.c", right},
            {"12-88 - 100300 Bo Sample - 4 October, 2026 9:05 AM" + joint + "a- b.c", half_right},
            {"13-88 - 100400 - Cy Sample-Two- Oct 4, 2026 905 AM" + joint + "a.c", wrong}};
        EXPECT_EQ(grades(grade_with(sheet, files)),
                  (Lines{"100300 graded 50", "100400 graded 0", "N0100200 graded 100"}));
        expect("brightspace", {{"14-88 - Di Sample- Oct 4, 2026 905 AM" + joint + "a.c", right}},
               {"14 graded 100"});
    }
}

TEST_F(Layouts, DodonaByExerciseAndByUser) {
    const Lines wanted = {"Al Sample graded 100", "Al Sample-1 graded 50", "Bo Sample missing null"};
    expect("dodona",
           {{"week-3/p/Al Sample.c", right},
            {"week-3/p/Al Sample-1.c", half_right},
            {"week-3/p/Bo Sample.c", ""}},
           wanted);
    expect("dodona",
           {{"Al Sample/p/99.c", wrong},
            {"Al Sample/p/100.c", right},
            {"Al Sample/other/101.c", wrong},
            {"Al Sample-1/p/7.c", half_right},
            {"Bo Sample/p/8.c", ""}},
           wanted);
    expect("dodona",
           {{"info.csv",
             "\"filename\",\"id\",\"username\",\"full_name\",\"created_at\"\n"
             "\"Al Sample/p.c\",\"31\",\"al\",\"Al Sample\",\"2026-10-04 23:51:07 +0200\"\n"
             "\"Al Sample/other.c\",\"31\",\"al\",\"Al Sample\",\"2026-10-05 23:51:07 +0200\"\n"},
            {"Al Sample/p.c", right},
            {"Al Sample/other.c", wrong}},
           {"31 graded 100"});
}

TEST_F(Layouts, GradescopeGivesATeamItsGrade) {
    expect("gradescope",
           {{"assignment_5_export/submission_metadata.yml", R"(---
submission_1:
  :submitters:
  - :name: Al Sample
    :sid: '0011'
    :email: al@example.org
  - :name: Bo Sample
    :email: bo@example.org
  :created_at: 2026-10-04 16:51:07.1 -07:00
  :results:
    output: "a: b: *c"
submission_2:
  :submitters:
  - :name: !binary Wm/Dqw==
    :sid: '12'
)"},
            {"assignment_5_export/submission_1/src/a.c", half_right}},
           {"0011 graded 50", "12 needs-review null", "bo@example.org graded 50"});
}

TEST_F(Layouts, AFileOrAFolderForEachStudent) {
    const Files files = {{"week/al.c", right},
                         {"week/bo/src/a.c", half_right},
                         {"week/bo/notes.md", "hello"},
                         {"week/cy.zip", zip_of({{"a.c", wrong}})},
                         {"week/README.md", "for staff"},
                         {"week/.DS_Store", "x"},
                         {"week/bo/IMG_20261004_120000_1.jpg", "x"},
                         {"list.csv", "x"}};
    const Lines wanted = {"al graded 100", "bo graded 50", "cy graded 0"};
    expect("plain", files, wanted);
    for (const auto& [name, contents] : files) {
        here.write(name, contents);
    }
    // The marks of the first grading are no submission to the second.
    for (int time = 0; time < 2; ++time) {
        EXPECT_EQ(grades(here.judge({"grade", "p", "week", "--out", "week/marks", "--format", "json"})),
                  wanted);
    }
}

TEST_F(Layouts, ALoneFolderIsOneStudentOrAWrapper) {
    const LanguageTable languages{fs::path()};
    const auto students = [&](const std::string& paths, const std::set<std::string>& known_ids = {}) {
        Files files;
        for (const std::string& path : split_words(paths)) {
            files[path] =
                path.ends_with("game.py") ? "import deck\nfrom card import Card\n" : "print(max(1, 2))\n";
        }
        const ClassFiles entries(here.write("class.zip", zip_of(files)), here / "out");
        Lines ids;
        for (const Submission& submission :
             read_download({entries, languages, known_ids, {"sum"}}, {}).submissions) {
            ids.push_back(submission.id);
        }
        return join(ids, " ");
    };
    for (const char* paths :
         {"al/a.py", "al/src/a.py", "al/sum/sum.py", "al/src/a.c al/include/a.h",
          "week/al/src/main/java/A.java",
          "al/sum.py al/utils.py al/try.py al/notes.txt al/report.pdf al/old/sum.py al/tests/t.py",
          "al/game.py al/deck.py al/card.py"}) {
        EXPECT_EQ(students(paths), "al") << paths;
    }
    EXPECT_EQ(students("week/al.py week/max.py"), "al max");
    EXPECT_EQ(students("week/al/sum.py week/solution.py"), "al solution");
    EXPECT_EQ(students("week/al.py week/bo.py week/cy.py week/solution.py"), "al bo cy solution");
    EXPECT_EQ(students("week/al.py", {"al"}), "al");
}

TEST_F(Layouts, WhatCannotBeJudgedIsNeverAZero) {
    here.write("home/.config/judge/languages.yaml",
               "languages:\n  odd:\n    name: Odd\n    extensions: [.odd]\n    tool: no-such-tool\n"
               "    run: '{tool} {main}'\n");
    const Outcome result = grade({{"empty/a.c", ""},
                                  {"essay/a.pdf", "%PDF-1.7\n"},
                                  {"fine/a.c", right},
                                  {"notebook/a.ipynb", R"({"cells": [], "nbformat": 4})"},
                                  {"odd/a.odd", "x"},
                                  {"torn/a.zip", zip_of({{"a.c", right}}).substr(0, 60)},
                                  {"two/x.c", right},
                                  {"two/y.c", wrong},
                                  {"typo/a.c", "int main( {"}});
    EXPECT_EQ(grades(result), (Lines{"empty needs-review null", "essay needs-review null", "fine graded 100",
                                     "notebook needs-review null", "odd needs-review null",
                                     "torn needs-review null", "two needs-review null", "typo graded 0"}));
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result["/students/1/notes"], HasSubstr("PDF"));
}

TEST_F(Layouts, WorkThatIsNobodysIsPointedOut) {
    const Outcome result =
        grade({{moodle("Al Sample_11"), right}, {moodle("Bo Sample_12"), right}, {"by mail.c", right}});
    EXPECT_THAT(result["/warnings"], HasSubstr("by mail.c"));
    EXPECT_THAT(result.each("/entries", {"path", "status"}), Contains("by mail.c ignored"));
}

TEST_F(Layouts, ALinkIsNotFollowed) {
    here.write("class/al/a.c", right);
    fs::create_directory(here / "class/bo");
    fs::create_symlink("../al/a.c", here / "class/bo/a.c");
    EXPECT_EQ(grades(here.judge({"grade", "p", "class", "--out", "out", "--format", "json"})),
              (Lines{"al graded 100", "bo needs-review null"}));
}

TEST_F(Layouts, ABadDownloadIsRefused) {
    const std::string zip = zip_of({{"al.c", right}, {"bo.c", half_right}, {"cy.c", wrong}});
    for (const std::size_t length : {zip.size() / 2, zip.find("PK\1\2"), zip.rfind("PK\3\4")}) {
        here.write("class.zip", zip.substr(0, length));
        expect_refusal(grade_again(), "damaged");
    }
    here.write("class.zip", "<html>Please log in</html>");
    expect_refusal(grade_again(), "class.zip");
    expect_refusal(grade({{".DS_Store", "x"}}), "no submissions");
}

}  // namespace
}  // namespace judge::test
