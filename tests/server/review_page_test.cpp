// The page of `judge review`, in headless Chromium.
#include "tests/support/browser.hpp"
#include "tests/support/review.hpp"

namespace judge::test {
namespace {

class ReviewPage : public WithMarks {
protected:
    /// What the steps print. The server has ended afterwards, so the files are up to date.
    Lines review(Lines steps) {
        EXPECT_EQ(grade_week().status, 0);
        ReviewServer server(here);
        std::ranges::replace(steps, std::string("open"), "open " + server.address);
        const Lines printed = browse(server.address, steps);
        EXPECT_EQ(server.stop().status, 0);
        return printed;
    }
};

TEST_F(ReviewPage, AClassIsMarkedByKeyboard) {
    EXPECT_THAT(review({"press j",
                        "text h1",
                        "press m 2 Enter",
                        "text h1",
                        "press 3 Enter",
                        "text .field .fault :: Not",
                        "press Backspace 1 Enter",
                        "press 0 Escape a",
                        "type -0,5",
                        "press Enter",
                        "text .grade",
                        "press Escape u",
                        "text .grade",
                        "press k",
                        "text .terms",
                        "click [name=extension]",
                        "type 1 day",
                        "press Enter",
                        "text .grade",
                        "wait #files :: up to date",
                        "reload",
                        "text h1",
                        "js document.querySelector('[name=extension]').value",
                        "press Escape",
                        "text #attention",
                        "click #history .change button",
                        "wait #message :: Undone"}),
                ElementsAre("Al Sample (1) Accepted", "Bo Sample (2) Wrong answer",
                            HasSubstr("3 is over the maximum"), "3.5 of 10", "4 of 10", HasSubstr("-0.5"),
                            "5 of 10", HasSubstr("Bo Sample"), "1 day", Not(HasSubstr("not marked"))));
    EXPECT_EQ(saved_grades(), (Lines{"1 graded 10", "2 graded 4.5", "3 graded 4", "4 missing null"}));
}

TEST_F(ReviewPage, ALineCommentIsWrittenOnceAndUsedAgain) {
    write_assignment("");
    const std::string comment = "Name <b>n</b> better.";
    EXPECT_THAT(
        review({"press j l ArrowDown ArrowDown Enter", "text dialog h2", "type " + comment, "press Tab",
                "type -1", "press Enter", "text .source .remark .text", "text .grade", "press j j",
                "click .source [data-number='4']", "type better", "press ArrowDown Enter Enter",
                "text .grade", "press j k k k", "click .remark button", "click dialog button :: Remove",
                "text .grade", "js document.querySelectorAll('b').length"}),
        ElementsAre("Comment on line 3 of a.c", comment, "7 of 8", "3 of 8", "8 of 8", "0"));
    EXPECT_THAT(here.read("out/feedback/3.txt"),
                AllOf(HasSubstr("a.c, line 4:\n  | printf("), HasSubstr(comment + " (-1)")));
    EXPECT_THAT(here.read("out/feedback/1.txt"), Not(HasSubstr(comment)));
}

TEST_F(ReviewPage, OneCommentGoesToEveryoneWithAMistake) {
    write_assignment("");
    EXPECT_THAT(review({"click #mistakes-0 button :: for all 2", "type Mind large numbers.", "press Tab",
                        "type +1", "press Enter", "wait #class :: Mind large", "text #class td.number",
                        "click #status button", "wait #history s", "text #class td.number",
                        "click #history .change button", "wait #class :: Mind large"}),
                ElementsAre("8 | 4.6 | 5 |", "8 | 3.6 | 4 |"));
    EXPECT_THAT(here.read("out/feedback/2.txt"), HasSubstr("Mind large numbers. (+1)"));
    EXPECT_EQ(saved_grades()[2], "3 graded 5");
}

TEST_F(ReviewPage, SettlesWhatNeedsReview) {
    write_assignment("");
    here.write("class.zip", zip_of({{moodle("Al Sample_1"), "#include <conio.h>\n" + right},
                                    {moodle("Bo Sample_2", "a.pdf"), "%PDF-1.7"},
                                    {moodle("Dee S_77"), right}}));
    EXPECT_THAT(review({"click #attention button :: Accept the doubt", "wait #class :: accepted doubt",
                        "click #attention a :: Bo Sample", "click [name=score]",
                        "press 5 Enter Escape Escape", "click #attention a :: Dee",
                        "js void (document.querySelector('[name=submission]').value = '4')",
                        "click button :: Match", "wait h1 :: Di Sample", "text .grade"}),
                ElementsAre("8 of 8"));
    const Lines settled = {"1 graded 0", "2 graded 5", "3 missing null", "4 graded 8"};
    EXPECT_EQ(saved_grades(), settled);
    EXPECT_EQ(grades(grade_week()), settled);
}

TEST_F(ReviewPage, TwoTabsKeepWhatEachTyped) {
    EXPECT_THAT(review({"press j m 1", "open", "press j m 2 Enter", "tab 1", "wait .grade :: 10 of 10",
                        "press Enter", "click #status a :: Al Sample", "text .field .fault :: Not",
                        "click button :: Use mine", "tab 2", "press Escape k", "wait .grade :: 9 of 10"}),
                ElementsAre(HasSubstr("someone else has just changed this to: 2")));
    EXPECT_EQ(saved_grades().front(), "1 graded 9");
}

TEST_F(ReviewPage, ATypistNeedNotWaitForASlowServer) {
    const std::string slow_down =
        "js const real = fetch; fetch = (...words) => new Promise((done) => setTimeout(done, 300)).then(() "
        "=> real(...words)); null";
    EXPECT_THAT(review({"press j m", slow_down, "rush 0 Enter 2 Enter", "text h1"}),
                ElementsAre(HasSubstr("Cy Sample")));
    EXPECT_EQ(saved_grades(), (Lines{"1 graded 8", "2 graded 5.4", "3 needs-review null", "4 missing null"}));
}

TEST_F(ReviewPage, AClickThatLeavesAFieldSavesItAndStillCounts) {
    EXPECT_THAT(review({"press j j m 2", "click aside a :: The same wrong answer", "text #student nav span"}),
                ElementsAre("1 of 2 with this mistake"));
    EXPECT_EQ(saved_grades()[1], "2 graded 5.4");
}

}  // namespace
}  // namespace judge::test
