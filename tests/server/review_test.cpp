// `judge review`, asked as its page asks.
#include "tests/support/review.hpp"

#include <thread>

#include "judge/base/folder_tree.hpp"
#include "judge/course/grading_folder.hpp"

namespace judge::test {
namespace {

class Review : public WithMarks {
protected:
    void SetUp() override {
        WithMarks::SetUp();
        ASSERT_EQ(grade_week().status, 0);
    }
};

TEST_F(Review, TheFilesFollowAMarkWithoutTheProblemOrTheDownload) {
    const std::string overrides = here.read("out/overrides.yaml");
    for (const char* name : {"problems", "testcases"}) {
        remove_tree(here / name);
    }
    for (const char* name : {"class.zip", "sheet.csv", "week.yaml"}) {
        fs::remove(here / name);
    }
    ReviewServer server(here);
    EXPECT_EQ(server.set("1", "manual:style", "1,5").status, 200);
    EXPECT_EQ(server.set("2", "manual:style", "1").status, 200);
    ASSERT_TRUE(server.files_follow());
    EXPECT_EQ(saved_grades(),
              (Lines{"1 graded 9.5", "2 graded 4.5", "3 needs-review null", "4 missing null"}));

    EXPECT_EQ(server.set("2", "extension", "1 day").status, 200);
    EXPECT_EQ(server.set("2", "adjust", "-2").status, 200);
    EXPECT_THAT(server.stop().out,
                AllOf(HasSubstr("2 graded, 1 missing, 1 needs-review"), HasSubstr("sheet-grades-only.csv")));
    EXPECT_THAT(filled_sheet(), AllOf(HasSubstr("Submitted,9.50,"), HasSubstr("Submitted,3.00,")));
    EXPECT_THAT(files_in(here / "out/upload/feedback.zip"),
                Contains(::testing::Pair(HasSubstr("Bo Sample"), HasSubstr("Grade: 3 of 10"))));
    EXPECT_EQ(here.read("out/overrides.yaml"), overrides);
    EXPECT_FALSE(fs::exists(here / "out/earlier"));
}

TEST_F(Review, AConfirmedMarkSurvivesAKill) {
    ReviewServer killed(here);
    ASSERT_EQ(killed.set("1", "manual:style", "2").status, 200);
    EXPECT_EQ(killed.stop(SIGKILL).status, -SIGKILL);

    const ReviewServer server(here);
    EXPECT_NE(server.token, killed.token);
    ASSERT_TRUE(server.files_follow());
    EXPECT_EQ(saved_grades().front(), "1 graded 10");
    EXPECT_EQ(server.ask("POST /api/changes", R"({"undo": 1})")["/students/0/status"], "needs-review");
}

TEST_F(Review, TwoServersOnOneFolderLoseNothing) {
    ReviewServer one(here);
    ReviewServer other(here);
    EXPECT_EQ(one.set("1", "manual:style", "2").status, 200);
    EXPECT_EQ(other.set("3", "manual:style", "1").status, 200);
    const Outcome conflict = other.set("1", "manual:style", "0");
    EXPECT_EQ(conflict.status, 409);
    EXPECT_THAT(conflict["/message"], HasSubstr("changed to '2'"));
    EXPECT_EQ(other.set("1", "manual:style", "0.5", "2").status, 200);
    EXPECT_THAT(one.ask("POST /api/changes", R"({"undo": 1})")["/message"],
                HasSubstr("undo that change first"));
    EXPECT_EQ(one.stop().status, 0);
    EXPECT_EQ(other.stop().status, 0);
    EXPECT_EQ(saved_grades(), (Lines{"1 graded 8.5", "2 needs-review null", "3 graded 5", "4 missing null"}));
}

TEST_F(Review, ARegradeMeanwhileLosesNothing) {
    ReviewServer server(here);
    ASSERT_EQ(server.set("3", "manual:style", "1").status, 200);
    here.write("class.zip",
               zip_of({{moodle("Al Sample_1"), right}, {moodle("Cy Sample_3"), printing("2 * n")}}));
    Running regrade = here.start({"grade", problem, "class.zip", "--sheet", "sheet.csv", "--out", "out"});
    int marks = 0;
    for (std::string from; marks == 0 || !regrade.has_ended(); from = std::to_string(marks)) {
        ASSERT_EQ(server.set("1", "comment", std::to_string(++marks), from).status, 200);
    }
    EXPECT_EQ(regrade.finish().status, 0);
    EXPECT_EQ(server.ask("GET /api/changes")["/students/2/score"], "9.0");
    EXPECT_EQ(server.stop().status, 0);
    const Outcome results{.out = here.read("out/results.json")};
    EXPECT_EQ(results["/students/0/comment"], std::to_string(marks));
    EXPECT_EQ(results["/students/2/score"], "9");
    EXPECT_THAT(results["/warnings"], HasSubstr("files changed after they were marked"));
}

TEST_F(Review, WaitsForAGradingBeforeItEndsAndRenewsWhatWasRemoved) {
    ReviewServer server(here);
    auto grading = std::make_unique<GradingFolder>(here / "out", GradingFolder::Writer::grade);
    ASSERT_EQ(server.set("1", "manual:style", "2").status, 200);
    const std::jthread finish_grading([&] {
        EXPECT_TRUE(eventually([&] { return contains(server.errors_so_far(), "Waiting for"); }));
        grading.reset();
    });
    EXPECT_EQ(server.stop().status, 0);
    EXPECT_EQ(saved_grades().front(), "1 graded 10");

    remove_tree(here / "out/upload");
    EXPECT_EQ(ReviewServer(here).stop().status, 0);
    EXPECT_THAT(filled_sheet(), HasSubstr("Submitted,10.00,"));
}

TEST_F(Review, AMarkForOtherFilesIsPointedOutUntilItIsGivenAgain) {
    ReviewServer server(here);
    ASSERT_EQ(server.set("3", "problem:p", "0").status, 200);
    submissions[moodle("Cy Sample_3")] = right;
    here.write("class.zip", zip_of(submissions));
    ASSERT_EQ(grade_week().status, 0);
    ASSERT_EQ(server.set("3", "manual:style", "2").status, 200);
    EXPECT_THAT(server.stop().out, HasSubstr("files changed"));

    ReviewServer again(here);
    ASSERT_EQ(again.set("3", "problem:p", "0", "0").status, 200);
    EXPECT_THAT(again.stop().out, Not(HasSubstr("files changed")));
}

TEST_F(Review, ASubmissionTakesItsMarksToItsStudent) {
    submissions[moodle("Dee S_77")] = right;
    here.write("class.zip", zip_of(submissions));
    ASSERT_EQ(grade_week().status, 0);
    const ReviewServer server(here);
    const std::string label = server.ask("GET /api/overview")["/unmatched/0"];
    here.write("out/overrides.yaml", "students: {77: {adjust: 1}}");
    EXPECT_THAT(server.set("4", "submission", label)["/message"], HasSubstr("line 1 of overrides.yaml"));
    here.write("out/overrides.yaml", "");
    ASSERT_EQ(server.set("77", "manual:style", "1").status, 200);
    ASSERT_EQ(server.set("4", "manual:style", "0").status, 200);
    EXPECT_THAT(server.set("4", "submission", label)["/message"], HasSubstr("each have a mark for 'style'"));
    ASSERT_EQ(server.set("4", "manual:style", "", "0").status, 200);

    EXPECT_EQ(server.set("4", "submission", label)["/students/3/score"], "9.0");
    EXPECT_THAT(server.ask("GET /api/overview").out,
                Not(::testing::ContainsRegex("nobody has now|files changed")));
    EXPECT_EQ(server.ask("POST /api/changes", R"({"undo": 4})")["/students/4/marks/manual:style"], "1");
    EXPECT_THAT(server.ask("GET /api/overview").out, Not(HasSubstr("files changed")));
}

TEST_F(Review, TheOverridesComeFirstAndAreFollowed) {
    const ReviewServer server(here);
    ASSERT_EQ(server.set("1", "manual:style", "2").status, 200);
    here.write("out/overrides.yaml", "students:\n  1: {manual: {style: 1}}\n");
    EXPECT_THAT(server.set("1", "manual:style", "0", "2")["/message"],
                HasSubstr("line 2 of overrides.yaml sets this"));
    ASSERT_TRUE(server.files_follow());
    EXPECT_EQ(saved_grades().front(), "1 graded 9");
    EXPECT_THAT(here.read("out/results.json"), HasSubstr("overrides.yaml sets it too, and comes first"));

    here.write("out/overrides.yaml", "students:\n  1: {manual: {style: 7}}\n");
    const Outcome meanwhile = server.set("3", "manual:style", "2");
    EXPECT_EQ(meanwhile.status, 200);
    EXPECT_THAT(meanwhile["/fault"], HasSubstr("overrides.yaml:2"));
    here.write("out/overrides.yaml", "");
    ASSERT_TRUE(server.files_follow());
    EXPECT_EQ(saved_grades(), (Lines{"1 graded 10", "2 needs-review null", "3 graded 6", "4 missing null"}));
}

TEST_F(Review, AWrongChangeIsRefusedAsAWhole) {
    const ReviewServer server(here);
    const auto change = [&](const std::string& body) { return server.ask("POST /api/changes", body); };
    for (
        const auto& [reply, words] : std::vector<std::pair<Outcome, std::string>>{
            {server.set("1", "manual:style", "3"), "style: 3 is over the maximum"},
            {server.set("9", "manual:style", "1"), "nobody has the id '9'"},
            {server.set("1", "manual:tests", "1"), "no manual part called 'tests'"},
            {server.set("1", "extension", "soon"), "extension: "},
            {server.set("1", "extension", "2026-09-06 12:00"), "is before the assignment's deadline"},
            {server.set("4", "submission", "Al Sample"), "belongs to nobody"},
            {change(
                 R"({"edits": [{"student": "1", "key": "adjust", "from": "", "to": "1"}, {"student": "2", "key": "adjust", "from": "", "to": "x"}]})"),
             "'x' is not a number"},
            {change(R"({"undo": 1})"), "there is no change 1"},
            {change("[1"), "this is not a change"}}) {
        EXPECT_EQ(reply.status, 400) << reply;
        EXPECT_THAT(reply["/message"], HasSubstr(words));
    }
    EXPECT_EQ(server.ask("GET /api/work?student=9").status, 404);
    EXPECT_EQ(server.ask("GET /api/wrong-outputs?problem=0&test=5").status, 404);
    EXPECT_FALSE(fs::exists(here / "out/marks.jsonl"));
}

TEST_F(Review, NeedsItsTokenAndItsOwnPage) {
    const ReviewServer server(here);
    EXPECT_THAT(server.address,
                ::testing::MatchesRegex(R"(http://127\.0\.0\.1:[0-9]+/\?token=[0-9a-f]{32,})"));
    const auto status_of = [&](const std::string& route,
                               const std::map<std::string, std::string>& headers = {}) {
        return send_to(server.port, http_request(route, headers)).status;
    };
    const std::pair<std::string, std::string> token = {"Authorization", "Bearer " + server.token};
    EXPECT_EQ(status_of("GET /?token=" + server.token), 200);
    EXPECT_EQ(status_of("GET /api/changes", {token}), 200);
    EXPECT_EQ(status_of("GET /"), 401);
    EXPECT_EQ(status_of("GET /api/changes?token=" + server.token), 401);
    EXPECT_EQ(status_of("GET /api/changes", {{"Authorization", "Bearer 0" + server.token}}), 401);
    EXPECT_EQ(status_of("GET /api/changes", {token, {"Host", "other.example"}}), 403);
    EXPECT_EQ(status_of("POST /api/changes", {token, {"Origin", "http://other.example"}}), 403);
    EXPECT_EQ(status_of("GET /../overrides.yaml", {token}), 404);
}

TEST_F(Review, SaysWhatIsWrongWithItsFolder) {
    EXPECT_THAT(here.judge({"review", "problems"}).err, HasSubstr("this is not a grading folder"));
    here.write("out/.judge/class", here.read("out/.judge/class").substr(0, 100));
    const Outcome damaged = here.judge({"review", "out"});
    EXPECT_EQ(damaged.status, 2);
    EXPECT_THAT(damaged.err, HasSubstr("run the same 'judge grade' again, which keeps all marks"));
}

}  // namespace
}  // namespace judge::test
