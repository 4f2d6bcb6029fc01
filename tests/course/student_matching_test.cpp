// Whose work is whose.
#include "tests/support/class.hpp"

namespace judge::test {
namespace {

using StudentMatching = WithClass;

TEST_F(StudentMatching, NamesakesAreToldApartByTheirIds) {
    const Outcome result =
        grade_with(moodle_sheet({{"11", "Al Sample"}, {"12", "Al Sample"}, {"13", "Al Sample"}}),
                   {{moodle("Al Sample_13"), right}, {moodle("Al Sample_11"), half_right}});
    EXPECT_EQ(grades(result), (Lines{"11 graded 50", "12 missing null", "13 graded 100"}));
}

TEST_F(StudentMatching, ANameAloneJoinsNobody) {
    const std::string sheet = "id,name,grade\n11,Al Sample,\n12,Bo Example,\n";
    const Outcome result = grade_with(sheet, {{"p/Al Sample.c", right}, {"p/Bo Example.c", wrong}});
    EXPECT_EQ(result.each("/students", {"status"}), Lines(4, "needs-review"));
    EXPECT_EQ(filled_sheet(), sheet);
    EXPECT_THAT(here.read("out/suggested-map.csv"), HasSubstr("Al Sample,11,Al Sample"));
}

TEST_F(StudentMatching, ATeamsNumberIsNotAStudents) {
    const std::string sheet = moodle_sheet({{"1", "Al Sample"}, {"2", "Bo Sample"}, {"3", "Cy Sample"}});
    const Files files = {{moodle("Owls_1"), right}, {moodle("Team B_2"), half_right}};
    const Outcome unjoined = grade_with(sheet, files);
    EXPECT_EQ(filled_sheet(), sheet);
    EXPECT_THAT(grades(unjoined),
                AllOf(Contains("Owls_1 needs-review null"), Contains("Team B_2 needs-review null")));
    EXPECT_FALSE(fs::exists(here / "out/upload/feedback.zip"));

    here.write("map.csv", "Owls,2,3\nTeam B_2,1\n");
    EXPECT_EQ(grades(grade_with(sheet, files, {"--map", "map.csv"})),
              (Lines{"1 graded 50", "2 graded 100", "3 graded 100"}));
    EXPECT_THAT(files_in(here / "out/upload/feedback.zip")[moodle("Owls_1", "feedback.txt")],
                HasSubstr("Grade: 100 of 100"));
}

TEST_F(StudentMatching, AnIdThatMayBeAnothersGivesNoGrade) {
    const std::string crossed = "id,name,grade\n11,Bo Example,\n";
    for (const auto& [sheet, entry] : std::vector<std::pair<std::string, std::string>>{
             {moodle_sheet({{"11", "Al Sample"}}), moodle("Sample_11")},
             {moodle_sheet({{"11", "Al Sample"}}), moodle("Al Sample and Bo Example_11")},
             {"Identifier,Grade,Maximum Grade\nParticipant 11,,10\n", moodle("Owls_11")},
             {"id,grade\n11,\n", moodle("Team Red_11")},
             {crossed, moodle("Al Sample_11")},
             {crossed, "sampleal_11_9001_a.c"},
             {"Student,ID,SIS User ID,Section,W (1)\nAl,7,11,A,\nBo,11,12,A,\n", "11.c"},
             {"OrgDefinedId,Name,W Points Grade\n#11,Al Sample,\n#77,Al Sample,\n",
              "11-8 - Al Sample - Oct 4, 2026 926 PM/a.c"}}) {
        const Outcome result = grade_with(sheet, {{entry, right}});
        EXPECT_THAT(grades(result), Contains("11 needs-review null")) << entry;
        EXPECT_EQ(filled_sheet(), sheet) << entry;
    }
}

TEST_F(StudentMatching, ASheetWithoutNamesGoesByItsIds) {
    const Outcome result = grade_with(
        "Identifier,Grade,Maximum Grade\nParticipant 1,,10\nParticipant 2,,10\nParticipant 3,,10\n",
        {{moodle("Al Sample_1"), right}, {moodle("Bo Sample_2"), right}, {moodle("Group 7_3"), right}});
    EXPECT_THAT(grades(result),
                ::testing::IsSupersetOf({"1 graded 100", "2 graded 100", "3 needs-review null"}));
    EXPECT_THAT(result["/warnings"], HasSubstr("the sheet has no names"));
}

TEST_F(StudentMatching, ASiteMayPutAUserNameInEveryFolder) {
    const Outcome result =
        grade_with(moodle_sheet({{"1", "Al Sample"}, {"2", "Bo Sample"}, {"3", "Cy Sample"}}),
                   {{moodle("u1_Al Sample_1"), right},
                    {moodle("u2_Bo Sample_2"), right},
                    {moodle("u3_Cy Sample_3"), right}});
    EXPECT_EQ(result.each("/students", {"score"}), Lines(3, "100"));
}

TEST_F(StudentMatching, FeedbackGoesByThePlatformsNumberAndNotTheRosters) {
    here.write("map.csv", "team,members\nAl Sample_11,12\nOwls_12,11,13\n");
    const Outcome result =
        grade_with("id,name,grade\n11,Bo Example,\n12,Al Sample,\n13,Cy,\n",
                   {{moodle("Al Sample_11"), right}, {moodle("Owls_12"), wrong}}, {"--map", "map.csv"});
    EXPECT_EQ(grades(result), (Lines{"11 graded 0", "12 graded 100", "13 graded 0"}));
    EXPECT_THAT(files_in(here / "out/upload/feedback.zip"),
                ElementsAre(Key(moodle("Al Sample_11", "feedback.txt"))));
}

TEST_F(StudentMatching, ACanvasTeamIsPointedOut) {
    const Outcome result =
        grade_with("Student,ID,Section,W (1)\n\"Sample, Al\",4711,A,\n\"Sample, Bo\",4712,A,\n",
                   {{"owls_4711_9001_a.c", right}});
    EXPECT_EQ(grades(result), (Lines{"4711 graded 100", "4712 missing null"}));
    EXPECT_THAT(result["/warnings"], AllOf(HasSubstr("owls_4711"), HasSubstr("--map")));
}

TEST_F(StudentMatching, TwoSubmissionsForOneStudentNeedTheTeacher) {
    here.write("map.csv", "x,11\ny,11\n");
    const Outcome result =
        grade_with("id,grade\n11,\n", {{"x.c", right}, {"y.c", wrong}}, {"--map", "map.csv"});
    EXPECT_EQ(grades(result), (Lines{"11 needs-review null", "x needs-review null", "y needs-review null"}));
}

TEST_F(StudentMatching, ASubmissionThatIsNotOnTheSheetIsJudgedButNotGraded) {
    const Outcome result =
        grade_with(moodle_sheet({{"11", "Al Sample"}}),
                   {{moodle("Al Sample_11"), right}, {moodle("Bo Sample_12"), half_right}});
    EXPECT_EQ(grades(result), (Lines{"11 graded 100", "12 needs-review null"}));
    EXPECT_THAT(result["/students/1/notes"], HasSubstr("would score 50"));
}

TEST_F(StudentMatching, ADownloadThatIsOlderThanTheSheetIsPointedOut) {
    const Outcome result = grade_with(
        moodle_sheet({{"11", "Al Sample"}, {"12", "Bo Sample", "", "2026-10-04 10:00"}, {"13", "Cy Sample"}}),
        {{moodle("Al Sample_11"), right}});
    EXPECT_THAT(result["/warnings"], ::testing::EndsWith("download the class again: 12\"]"));
}

TEST_F(StudentMatching, AnIdInsideANameIsOnlyAGuess) {
    const std::string sheet = "id,grade\ns4,\n7,\ns9,\n";
    const Outcome result = grade_with(sheet, {{"p/s4_sum.c", right}, {"p/007.c", right}});
    EXPECT_THAT(grades(result), AllOf(Contains("s4 needs-review null"), Contains("7 needs-review null"),
                                      Contains("s9 missing null")));
    EXPECT_EQ(filled_sheet(), sheet);
    EXPECT_THAT(here.read("out/suggested-map.csv"), AllOf(HasSubstr("s4_sum,s4"), HasSubstr("007,7")));
}

TEST_F(StudentMatching, ASecondCopyHoldsTheGradeBack) {
    const Outcome result =
        grade_with("id,grade\ns5,\ns6,\n", {{"p/s5.c", wrong}, {"p/s5 (1).c", right}, {"p/s6 (1).c", right}});
    EXPECT_THAT(grades(result), AllOf(Contains("s5 needs-review null"), Contains("s6 graded 100")));
}

TEST_F(StudentMatching, AFlagThatARegradeLeavesOutIsMissed) {
    here.write("map.csv", "owls,2\n");
    const Lines both = {"--sheet", "sheet.csv", "--map", "map.csv"};
    ASSERT_EQ(grade_with("id,grade /10\n2,\n", {{"owls.c", right}}, {"--map", "map.csv"})["/map"], "map.csv");
    EXPECT_EQ(grade_again(both)["/warnings"], "[]");
    EXPECT_THAT(grade_again()["/warnings"],
                AllOf(HasSubstr("used --sheet sheet.csv"), HasSubstr("used --map map.csv")));
}

}  // namespace
}  // namespace judge::test
