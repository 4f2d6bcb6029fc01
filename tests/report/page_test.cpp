// report.html, in headless Chromium.
#include "tests/support/class.hpp"

namespace judge::test {
namespace {

class Page : public WithClass {
protected:
    void SetUp() override {
        WithClass::SetUp();
        const Outcome result = grade({{moodle("Zoë Sample_1"), right},
                                      {moodle("<img src=x onerror=alert(1)>_2", "<b>.c"),
                                       "// </template></script><script>window.broken = 1</script>\n" +
                                           in_c(R"(puts("<script>window.broken = 1</script>");)")},
                                      {moodle("Al Sample_3"), half_right},
                                      {moodle("Bo Sample_10", "a.pdf"), "%PDF-1.7"}});
        ASSERT_EQ(result.status, 0) << result;
    }

    /// What each step gives: see browse.py.
    [[nodiscard]] Lines browse(Lines steps) const {
        steps.insert(steps.begin(), {"/usr/bin/env", "python3", source_path("tests/support/browse.py"),
                                     here / "out/report.html"});
        const Outcome result = run_program(steps);
        EXPECT_EQ(result.status, 0) << result;
        return split(result.out, '\n');
    }

    const std::string ids_in_sight =
        "js [...document.querySelectorAll('#class tbody button')].filter(b => b.offsetParent).map(b => "
        "b.textContent).join(' ')";
    const std::string background = "js getComputedStyle(document.body).backgroundColor";
};

TEST_F(Page, WorksByKeyboard) {
    const std::string work = "js document.querySelector('.work').innerText.replace(/\\s+/g, ' ')";
    EXPECT_THAT(browse({"js document.querySelector('h2').textContent", ids_in_sight, "press Tab Enter",
                        "js document.activeElement.id", "press Tab Tab Tab Tab Enter", ids_in_sight,
                        "press Enter", ids_in_sight, "js search.focus()", "type zoe", ids_in_sight,
                        "js document.querySelector('#mistakes-0, #attention a').focus()", "press Enter",
                        "js document.activeElement.textContent", work}),
                ElementsAre("Needs your attention", "1 2 3 10", "search", "2 3 1 10", "1 3 2 10", "1", "10",
                            HasSubstr("a.pdf")));
}

TEST_F(Page, ShowsStudentsTextAsTextAndLoadsNothing) {
    EXPECT_THAT(browse({"js document.querySelectorAll('#class tbody button').forEach(b => b.click())",
                        "js document.querySelector('#s1').innerText.replace(/\\s+/g, ' ')",
                        "js [window.broken, document.scripts.length, document.querySelectorAll('b, [src], "
                        "link').length].join()",
                        "js document.querySelector('#s2 .work mark').textContent"}),
                ElementsAre(AllOf(HasSubstr("<img src=x onerror=alert(1)>"),
                                  HasSubstr("</template></script><script>"),
                                  HasSubstr("but found '<script>window.broken'")),
                            ",1,0", "6"));
}

TEST_F(Page, FollowsDarkModeButPrintsOnWhite) {
    EXPECT_THAT(browse({background, "media screen dark", background, "media print dark", background,
                        "js search.offsetParent === null", "media screen light", "size 360 640",
                        "js document.documentElement.scrollWidth <= 360"}),
                ElementsAre("rgb(255, 255, 255)", "rgb(20, 24, 29)", "rgb(255, 255, 255)", "true", "true"));
}

}  // namespace
}  // namespace judge::test
