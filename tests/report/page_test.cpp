// report.html, in headless Chromium.
#include "tests/support/browser.hpp"
#include "tests/support/class.hpp"

namespace judge::test {
namespace {

class Page : public WithClass {
protected:
    void SetUp() override {
        WithClass::SetUp();
        ASSERT_EQ(grade(submissions).status, 0);
    }

    [[nodiscard]] Lines in_report(const Lines& steps, const std::string& fragment = "") const {
        const Lines printed = browse((here / "out/report.html").native() + fragment, steps);
        EXPECT_TRUE(Workspace::orphans_end());
        return printed;
    }

    Files submissions = {{moodle("Søren Sample_1"), right},
                         {moodle("<img src=x onerror=alert(1)>_2", "<b>.c"),
                          "// </template></script><script>window.broken = 1</script>\n" +
                              in_c(R"(puts("<script>window.broken = 1</script>");)")},
                         {moodle("Anna Sample_3"), "\n\n" + half_right},
                         {moodle("Cy Sample_4"), printing("n < 4000 ? n + n : n + 1")},
                         {moodle("Di Sample_5"), "int main( {"},
                         {moodle("Bo Sample_10", "a.pdf"), "%PDF-1.7"}};
    const std::string ids = "text #class tbody th";
};

TEST_F(Page, AnswersAnAppeal) {
    EXPECT_THAT(
        in_report({"press /", "type anna", "press Enter", "text .tests > p > strong",
                   "text .groups tbody tr :: secret", "click summary :: omega", "text .failures figure",
                   "text .source [data-number='4']",
                   "text .source [data-token~=keyword], .source [data-token~=type]", "click .failures a",
                   "text h1", "text #test article .links"}),
        ElementsAre("Passed 3 of 5 tests.", "secret Each test earns its part of the points. 2 of 4 50 of 100",
                    "Input 3131 | Expected 6262 | Printed 3132 | Input 4343 | Expected 8686 | Printed 4344",
                    "int main(void) {", HasSubstr("int | void"), "Test 4: secret/gamma",
                    AllOf(HasSubstr("Anna Sample (3)"), Not(HasSubstr("Cy")))));
}

TEST_F(Page, ExplainsSkippedTestsAndGroupRules) {
    here.write_problem("groups: {large: {needs: [sample]}}", {{"secret/large/1", {"5000\n", "10000\n"}}});
    ASSERT_EQ(grade_again().status, 0);
    EXPECT_THAT(
        in_report({"text .tests"}, "#student=2"),
        ElementsAre(AllOf(HasSubstr("Passed 0 of 6 tests: 5 failed, and 1 was skipped."),
                          HasSubstr("Runs only if all tests in sample pass."), HasSubstr("1 test ("))));
}

TEST_F(Page, LeadsToEachStudentWhoNeedsAttentionAndToEachMistake) {
    EXPECT_THAT(
        in_report({"text #attention article :: no score", "text #attention article :: compile",
                   "text #mistakes-0 .links", "click #tests-0 a :: omega", "text #test h2", "text #test mark",
                   "press Escape", "click #attention a", "text .works pre"}),
        ElementsAre(AllOf(HasSubstr("Bo Sample (10) found no source code"),
                          HasSubstr("Get the right file from the student"), Not(HasSubstr("submit the"))),
                    HasSubstr("Di Sample (5) error: "), "Anna Sample (3)Cy Sample (4)",
                    "2 students: Wrong answer | 1 student: Wrong answer", HasSubstr("4344"),
                    HasSubstr("a.pdf")));
}

TEST_F(Page, SearchesAndSortsAsPeopleExpect) {
    Lines steps = {ids, "click #class button :: Result", ids, "click #class button :: Score", "press Enter",
                   ids};
    for (const char* query : {"soren", "Sample, Anna", "compile error", "ZZZ"}) {
        steps.insert(steps.end(), {"js search.select()", fmt::format("type {}", query), ids});
    }
    steps.emplace_back("text #count");
    EXPECT_THAT(in_report(steps), ElementsAre("1 | 2 | 3 | 4 | 5 | 10", "10 | 5 | 2 | 3 | 4 | 1",
                                              "1 | 4 | 3 | 2 | 5 | 10", "1", "3", "5", "", "0 of 6"));
}

TEST_F(Page, AnAddressSurvivesReloadBackAndARegrade) {
    const Lines printed =
        in_report({"click #class button :: Score", "press /", "type wrong", "press Enter j",
                   "js location.hash", "reload", "text h1", "js history.go(-2)", "wait #class", ids});
    ASSERT_THAT(printed, ElementsAre("#student=3&sort=score&search=wrong", "Anna Sample (3) Wrong answer",
                                     "2 | 3 | 4"));
    submissions.erase(submissions.begin());
    ASSERT_EQ(grade(submissions).status, 0);
    EXPECT_THAT(in_report({"text h1"}, printed.front()), ElementsAre(printed[1]));
}

TEST_F(Page, ShowsStudentsTextAsTextAndLoadsNothing) {
    const std::string harm =
        "js [window.broken, document.querySelectorAll('b, img').length, "
        "performance.getEntriesByType('resource').length].join()";
    EXPECT_THAT(
        in_report({"text #student", harm, "click .failures a", harm, "press Escape", harm}, "#student=2"),
        ElementsAre(
            AllOf(HasSubstr("<img src=x onerror=alert(1)>"), HasSubstr("</template></script><script>"),
                  HasSubstr("but found '<script>window.broken'")),
            ",0,0", ",0,0", ",0,0"));
}

TEST_F(Page, FitsAPhoneAndFollowsDarkModeButPrintsOnWhite) {
    here.write("out/overrides.yaml", "students: {3: {adjust: -5, comment: See me.}}");
    ASSERT_EQ(grade_again().status, 0);
    const std::string background = "js getComputedStyle(document.body).backgroundColor";
    const std::string fits = "js document.documentElement.scrollWidth <= 360";
    EXPECT_THAT(
        in_report({background, "media screen dark", background, "media print dark", background,
                   "text #search", "media screen light", "size 360 640", fits, "text #class td :: See me",
                   "click #class tr :: Anna", fits, "text aside"}),
        ElementsAre("rgb(255, 255, 255)", "rgb(20, 24, 29)", "rgb(255, 255, 255)", "", "true",
                    "adjusted by -5 · See me.", "true", AllOf(HasSubstr("45 of 100"), HasSubstr("See me."))));
}

}  // namespace
}  // namespace judge::test
