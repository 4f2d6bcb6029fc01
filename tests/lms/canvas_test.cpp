// The feedback zip is given to a model of Canvas's "Re-Upload Submissions", as its source code describes it.
#include <nlohmann/json.hpp>

#include "tests/support/class.hpp"

namespace judge::test {
namespace {

class ToCanvas : public WithClass {
protected:
    struct Account {
        std::string anonymous_id;
        std::string team;
        Files attachments;  ///< From ids to names.
    };

    /// What each user sees, by the name that it is shown under.
    [[nodiscard]] std::map<std::string, Files> delivered() const {
        std::map<std::string, Files> seen;
        for (const auto& [name, contents] : files_in(here / "out/upload/feedback.zip")) {
            Lines pieces = split(name, '_');
            const bool is_anonymous = pieces.front() == "anon";
            if (is_anonymous) {
                pieces.erase(pieces.begin());
            } else {
                std::erase_if(pieces,
                              [](const std::string& piece) { return !std::ranges::all_of(piece, is_digit); });
            }
            const auto owner = std::ranges::find_if(users, [&](const auto& user) {
                return (is_anonymous ? user.second.anonymous_id : user.first) == pieces.at(0);
            });
            if (owner == users.end() || !owner->second.attachments.contains(pieces.at(1))) {
                ADD_FAILURE() << "Canvas ignores " << name;
                continue;
            }
            for (const auto& [id, user] : users) {
                if (id == owner->first || (!user.team.empty() && user.team == owner->second.team)) {
                    seen[id][owner->second.attachments.at(pieces[1])] += contents;
                }
            }
        }
        return seen;
    }

    std::map<std::string, Account> users;
    const std::string sheet = "Student,ID,Section,W (1)\n\"Sample, Al\",4711,A,\n\"Sample, Bo\",4712,A,\n";
};

TEST_F(ToCanvas, FeedbackOpensUnderTheNameThatItGets) {
    users = {{"1001", {.attachments = {{"9001", "a.c"}, {"9002", "report.pdf"}}}},
             {"1002", {.attachments = {{"9003", "week3.zip"}}}},
             {"1003", {.attachments = {{"9004", "a.ipynb"}}}},
             {"1004", {.attachments = {{"9005", "a.jar"}}}},
             {"1005", {.attachments = {{"9006", "notes.txt"}, {"9007", "a.c"}}}}};
    const Outcome result = grade(
        {{"al_1001_9001_a.c", right},
         {"al_1001_9002_report.pdf", "%PDF-1.7"},
         {"bo_1002_9003_week3.zip", zip_of({{"a.c", half_right}})},
         {"cy_1003_9004_a.ipynb",
          R"json({"nbformat": 4, "metadata": {}, "cells": [{"cell_type": "code", "source": "print(2 * int(input()))"}]})json"},
         {"di_1004_9005_a.jar", "?"},
         {"ed_1005_9006_notes.txt", "Hello"},
         {"ed_1005_9007_a.c", wrong}});
    auto seen = delivered();
    EXPECT_THAT(seen["1001"]["a.c"], AllOf(HasSubstr("do not save it over"), HasSubstr("Grade: 100")));
    EXPECT_THAT(files_in(here.write("got.zip", seen["1002"]["week3.zip"]))["feedback.txt"],
                HasSubstr("Grade: 50"));
    EXPECT_THAT(
        nlohmann::json::parse(seen["1003"]["a.ipynb"]).at("cells").at(0).at("source").get<std::string>(),
        HasSubstr("Grade: 100"));
    EXPECT_THAT(seen["1004"], IsEmpty());
    EXPECT_THAT(result["/warnings"], HasSubstr("send them their files from feedback/: 1004"));
    EXPECT_THAT(seen["1005"], ElementsAre(Key("notes.txt")));
}

TEST_F(ToCanvas, ATeamGetsOneFileThatIsNobodysOwn) {
    users = {{"4711", {.team = "owls", .attachments = {{"9001", "a.c"}}}},
             {"4712", {.team = "owls", .attachments = {{"9001", "a.c"}}}}};
    here.write("own.yaml", "students: {4711: {score: 13, comment: You did nothing.}}");
    here.write("map.csv", "owls,4711,4712\n");
    here.write("surname.csv", "sample_4711,4711,4712\n");
    const Files as_a_team = {{"owls_4711_9001_a.c", right}};
    const Files one_by_one = {{"sampleal_4711_9001_a.c", right}, {"samplebo_4712_9001_a.c", right}};
    for (auto [files, flags] : std::vector<std::pair<Files, Lines>>{
             {as_a_team, {}},
             {as_a_team, {"--map", "map.csv"}},
             {one_by_one, {}},
             {{{"sample_4711_9001_a.c", right}}, {"--map", "surname.csv"}}}) {
        flags.insert(flags.end(), {"--overrides", "own.yaml"});
        ASSERT_EQ(grade_with(sheet, files, flags)["/layout"], "canvas");
        EXPECT_EQ(files_in(here / "out/upload/feedback.zip").size(), 1);
        EXPECT_THAT(delivered()["4712"]["a.c"], AllOf(HasSubstr("passed 5 of 5"), Not(HasSubstr("13")),
                                                      Not(HasSubstr("nothing")), Not(HasSubstr("Sample"))));
    }
}

TEST_F(ToCanvas, AnonymousGradingTakesFeedbackToo) {
    users = {{"4711", {.anonymous_id = "a1B2c", .attachments = {{"9001", "a.c"}}}},
             {"4712", {.anonymous_id = "77777", .attachments = {{"9002", "a.c"}}}}};
    ASSERT_EQ(grade({{"anon_a1B2c_9001_a.c", right}, {"LATE_anon_77777_9002_a.c", half_right}}).status, 0);
    EXPECT_THAT(delivered()["4711"]["a.c"], HasSubstr("Grade: 100"));
    EXPECT_THAT(delivered()["4712"]["a.c"], HasSubstr("Grade: 50"));
}

}  // namespace
}  // namespace judge::test
