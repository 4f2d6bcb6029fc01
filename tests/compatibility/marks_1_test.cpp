// marks-1/ holds a class with every kind of mark by hand, in their first format. It is never edited.
#include "tests/support/review.hpp"

namespace judge::test {
namespace {

TEST(Marks1, OpensWhole) {
    const Workspace here;
    fs::copy(source_path("tests/compatibility/marks-1"), here / "", fs::copy_options::recursive);
    const std::string journal = here.read("out/marks.jsonl");
    const Outcome result = here.judge(
        {"grade", "week.yaml", "class", "--sheet", "sheet.csv", "--out", "out", "--format", "json"});
    EXPECT_THAT(result.each("/students", {"id", "score"}),
                ElementsAre("1 9.5", "2 4.9", "3 1", "4 3.5", "5 4", "6 10"));
    EXPECT_EQ(result["/warnings"], "[]");
    EXPECT_EQ(result["/students/0/comment"], "Tidy.");
    EXPECT_THAT(result.each("/students/1/remarks", {"file", "line", "points", "text"}),
                ElementsAre("a.py 2 -1 This is right only for 7 – not for 14."));
    EXPECT_EQ(here.read("out/marks.jsonl"), journal);

    const ReviewServer server(here);
    EXPECT_EQ(server.ask("POST /api/changes", R"({"undo": 2})")["/students/0/score"], "9.0");
}

}  // namespace
}  // namespace judge::test
