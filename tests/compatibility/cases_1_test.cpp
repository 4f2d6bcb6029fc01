// cases-1/ holds a course with the first format of cases. It is never edited.
#include "tests/support/workspace.hpp"

namespace judge::test {
namespace {

TEST(Cases1, OpensWhole) {
    const Workspace here;
    fs::copy(source_path("tests/compatibility/cases-1"), here / "", fs::copy_options::recursive);
    const Outcome outcome = here.judge({"run", "shout", "reference/shout/solution.py", "--format", "json"});
    EXPECT_EQ(outcome.each_test("name"),
              "sample/1 secret/disk secret/2 secret/3 secret/4 secret/5 secret/6 secret/shout_test.txt");
    EXPECT_EQ(std::tuple(outcome["/verdict"], outcome["/score"], outcome.err), std::tuple("AC", "100", ""))
        << outcome;
    here.write("idle.py", "pass");
    EXPECT_EQ(here.judge({"run", "shout", "idle.py", "--format", "json"})["/score"], "10");
}

}  // namespace
}  // namespace judge::test
