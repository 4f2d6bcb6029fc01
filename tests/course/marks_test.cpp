// Marks by hand, from the overrides and from tables to the sheet and the feedback.
#include "tests/support/review.hpp"

namespace judge::test {
namespace {

using MarksByHand = WithMarks;

TEST_F(MarksByHand, ReachTheSheetAndTheFeedbackAndSurviveARegrade) {
    const Outcome unmarked = grade_week();
    EXPECT_EQ(grades(unmarked),
              (Lines{"1 needs-review null", "2 needs-review null", "3 needs-review null", "4 missing null"}));
    EXPECT_THAT(unmarked["/upload/steps/0"], HasSubstr("First finish the marking"));

    here.write("out/overrides.yaml", "students: {1: {manual: {style: 1.5}, adjust: -1}}");
    here.write("marks.csv", "id,style,adjust,comment\n2,2,+0.5,Tidy.\n");
    const Outcome marked = grade_week({"--marks", "marks.csv"});
    EXPECT_EQ(grades(marked),
              (Lines{"1 graded 8.5", "2 graded 5.9", "3 needs-review null", "4 missing null"}));
    EXPECT_EQ(marked["/students/1/manual/style"] + " " + marked["/students/1/adjust"], "2 0.5");
    EXPECT_THAT(filled_sheet(), AllOf(HasSubstr("Submitted,8.50,"), HasSubstr("Submitted,5.90,"),
                                      HasSubstr("Cy Sample\",Submitted,,")));
    EXPECT_THAT(here.read("out/feedback/2.txt"),
                AllOf(HasSubstr("Grade: 5.9 of 10\n"), HasSubstr("Style: 2 of 2\n"), HasSubstr(": -0.6\n"),
                      HasSubstr(": +0.5\n"), HasSubstr("Tidy.")));

    here.write("testcases/p/secret/omega.ans", "4344\n");
    here.write("marks.csv", "id,style\n2,0\n");
    const Outcome again = grade_week();
    EXPECT_EQ(grades(again),
              (Lines{"1 graded 6.5", "2 graded 7.7", "3 needs-review null", "4 missing null"}));
    EXPECT_THAT(again["/warnings"],
                AllOf(HasSubstr("check the adjustment, and give it again to confirm it: 2"),
                      HasSubstr("to take them, add --marks marks.csv")));
}

TEST_F(MarksByHand, ACommentKeepsItsTypographyButNoControlCharacter) {
    here.write("marks.csv", "id,comment\n1,Bien\u00A0! a\u200Cb \x1B[2J\n");
    ASSERT_EQ(grade_week({"--marks", "marks.csv"}).status, 0);
    EXPECT_THAT(here.read("out/feedback/1.txt"), HasSubstr("Bien\u00A0! a\u200Cb <ESC>[2J"));
}

TEST_F(MarksByHand, ADeductionHidesNoZeroFromTheTeacher) {
    here.write("class.zip", zip_of({{moodle("Al Sample_1"), in_c(R"(printf("%d.0\n", n + n);)")},
                                    {moodle("Bo Sample_2"), "int main( {"}}));
    here.write("marks.csv", "id,style,adjust\n1,1,-1\n2,1,-1\n");
    EXPECT_THAT(grade_week({"--marks", "marks.csv"})["/warnings"], HasSubstr("almost right scored 0"));
    EXPECT_THAT(here.read("out/report.html"), HasSubstr("does not compile scored 0"));
}

TEST_F(MarksByHand, AFaultStopsTheGradingBeforeAnythingIsWritten) {
    here.write("marks.csv", "id,style\n1,2\n9,1\n");
    expect_refusal(grade_week({"--marks", "marks.csv"}), "marks.csv:3: nobody has the id '9'");
    for (const auto& [entry, words] :
         std::map<std::string, std::string>{{"1: {manual: {style: 3}}", "3 is over the maximum"},
                                            {"1: {manual: {stile: 1}}", "no manual part called 'stile'"},
                                            {"9: {manual: {style: 1}}", "nobody has the id '9'"},
                                            {"9: {adjust: -1}", "nobody has the id '9'"}}) {
        here.write("own.yaml", "students:\n  " + entry);
        const Outcome result = grade_week({"--overrides", "own.yaml"});
        expect_refusal(result, words);
        EXPECT_THAT(result.err, HasSubstr("own.yaml:2: "));
    }
    write_assignment("manual: {adjust: 2}");
    expect_refusal(grade_week(), "week.yaml:4: ");
}

TEST_F(MarksByHand, AMarkThatNoLongerFitsIsKeptButNotUsed) {
    here.write("marks.csv", "id,style\n1,2\n");
    ASSERT_EQ(grades(grade_week({"--marks", "marks.csv"})).front(), "1 graded 10");
    write_assignment("manual: {style: 1}");
    const Outcome lowered = grade_week();
    EXPECT_EQ(grades(lowered).front(), "1 needs-review null");
    EXPECT_THAT(lowered["/warnings"], HasSubstr("a saved mark for 'style' is not used"));
    write_assignment("manual: {style: 2}");
    EXPECT_EQ(grades(grade_week({"--no-cache"})).front(), "1 graded 10");
}

}  // namespace
}  // namespace judge::test
