// The two scoring systems of ICPC packages, and the draft between them.
#include "tests/support/package.hpp"

namespace judge::test {
namespace {

class PackageScoring : public WithPackage {
protected:
    void SetUp() override {
        put({{"problem.yaml", "type: scoring"}, {".timelimit", "1"}});
        add_tests({"sample/1", "secret/a/2", "secret/a/3", "secret/b/4", "secret/b/5"});
    }

    /// A program that is wrong on these inputs, and crashes on those.
    [[nodiscard]] std::string failing(const std::string& wrong, const std::string& crashing = "") const {
        return summary(run(printing(fmt::format(
                               R"(strchr("{}", '0' + n) ? (exit(1), 0) : strchr("{}", '0' + n) ? 0 : n + n)",
                               crashing, wrong)),
                           {"--jobs", "3"}));
    }

    static std::string writing(const std::string& file, const std::string& text) {
        return in_c(fmt::format(
            R"(if (hear() != number_in(words[2])) return 43; say("{}", "{}"); return 42;)", file, text));
    }
};

TEST_F(PackageScoring, LegacySubtasks) {
    put({{"data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample\nrange: 0 100"},
         {"data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted"},
         {"data/secret/a/testdata.yaml", "on_reject: break\ngrader_flags: min\naccept_score: 30"},
         {"data/secret/b/testdata.yaml", "on_reject: break\ngrader_flags: min\naccept_score: 70"}});
    EXPECT_EQ(failing("1"), "AC 100/100: WA AC AC AC AC");
    EXPECT_EQ(failing("2"), "AC 70/100: AC WA SKIP AC AC");
    EXPECT_EQ(failing("2", "5"), "RE 0/100: AC WA SKIP AC RE");
    EXPECT_EQ(summary(run(printing("0"), {"--samples"})), "WA null/0: WA");
}

TEST_F(PackageScoring, LegacyDefaultsBreakAndCountSamples) {
    EXPECT_EQ(failing(""), "AC 5/5: AC AC AC AC AC");
    EXPECT_EQ(failing("3"), "WA 2/5: AC AC WA SKIP SKIP");
    put({{"data/testdata.yaml", "on_reject: continue\ngrader_flags: first_error avg\nreject_score: -1"}});
    EXPECT_EQ(failing("2", "5"), "WA 0.5/1: AC WA AC AC RE");
    put({{"data/testdata.yaml", "on_reject: continue\ngrader_flags: always_accept max"}});
    EXPECT_EQ(failing("1234"), "AC 1/1: WA WA WA WA AC");
    put({{"data/testdata.yaml", "range: 0 3"}});
    EXPECT_THAT(run(right)["/message"], HasSubstr("outside its range"));
}

TEST_F(PackageScoring, LegacyValidatorsAndGradersGiveScores) {
    put({{"problem.yaml", "type: scoring\nvalidation: custom score"},
         {"output_validators/v.c", writing("score.txt", "2.5")}});
    EXPECT_EQ(failing(""), "AC 12.5/null: AC AC AC AC AC");
    here.write("class/al.c", right);
    EXPECT_THAT(here.judge({"grade", "p", "class", "--out", "out"}).err, HasSubstr("needs a maximum score"));

    put({{"data/secret/a/testdata.yaml", "grading: custom\ngrader_flags: 7"},
         {"graders/g.c",
          in_c(
              R"(double a, b; scanf("AC %lf AC %lf", &a, &b); printf("WA %f\n", a * b * atoi(words[1]));)")}});
    EXPECT_EQ(failing(""), "WA 46.25/null: AC AC AC SKIP SKIP");
    put({{"output_validators/v.c", writing("other.txt", "")}});
    EXPECT_EQ(run(right)["/verdict"], "JE");
}

TEST_F(PackageScoring, CurrentGroups) {
    put({{"problem.yaml", current + "type: scoring"}});
    EXPECT_EQ(failing("12"), "WA 75/100: WA WA AC AC AC");
    put({{"data/secret/a/test_group.yaml", "max_score: 30"},
         {"data/secret/b/test_group.yaml", "max_score: 70\nscore_aggregation: sum"}});
    EXPECT_EQ(failing("1"), "AC 100/100: WA AC AC AC AC");
    EXPECT_EQ(failing("24"), "WA 35/100: AC WA SKIP WA AC");
    put({{"data/secret/b/test_group.yaml", "max_score: 70\nrequire_pass: secret/a"}});
    EXPECT_EQ(failing("3"), "WA 0/100: AC AC WA SKIP SKIP");
    put({{"data/secret/test_group.yaml", "require_pass: sample"}});
    EXPECT_EQ(failing("", "1"), "RE 0/100: RE SKIP SKIP SKIP SKIP");
    put({{"data/secret/b/test_group.yaml", ""}});
    EXPECT_THAT(failing(""), HasSubstr("no 'max_score'"));
}

TEST_F(PackageScoring, NoPointsAreFree) {
    put({{"data/secret/a/test_group.yaml", "max_score: 60"},
         {"data/secret/b/test_group.yaml", "max_score: 99\nscore_aggregation: sum"}});
    EXPECT_EQ(failing("2"), "WA 99/100: AC WA SKIP AC AC");
    EXPECT_THAT(failing("4"), ::testing::StartsWith("JE"));
    put({{"data/secret/c/test_group.yaml", "max_score: 1"}});
    EXPECT_THAT(failing(""), HasSubstr("this group has no tests"));
}

TEST_F(PackageScoring, CurrentValidatorsGiveScores) {
    put({{"problem.yaml", current + "type: scoring"},
         {"output_validator/v.c", writing("score_multiplier.txt", "0.5")}});
    EXPECT_EQ(failing("5"), "WA 37.5/100: AC AC AC AC WA");
    put({{"output_validator/v.c", writing("score.txt", "26")}});
    EXPECT_EQ(run(right)["/verdict"], "JE");
    put({{"data/secret/test_group.yaml", "score_aggregation: min"}});
    EXPECT_EQ(failing(""), "AC 26/100: AC AC AC AC AC");
    put({{"data/secret/test_group.yaml", "max_score: unbounded"}});
    EXPECT_EQ(failing(""), "AC 104/null: AC AC AC AC AC");
    put({{"data/secret/test_group.yaml", "score_aggregation: pass-fail"}});
    EXPECT_EQ(run(right)["/verdict"], "JE");
}

TEST_F(PackageScoring, TheDraftsOwnForm) {
    put({{"problem.yaml", "problem_format_version: 2023-07-draft\ntype: scoring"},
         {"data/secret/a/testdata.yaml", "scoring: {score: 30, aggregation: min}"},
         {"data/secret/b/testdata.yaml", "scoring: {score: 10}"}});
    EXPECT_EQ(failing("24"), "WA 10/50: AC WA AC WA AC");
}

}  // namespace
}  // namespace judge::test
