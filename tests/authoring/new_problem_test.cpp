#include <algorithm>

#include "judge/formats/yaml.hpp"
#include "tests/support/workspace.hpp"

namespace judge::test {
namespace {

class NewProblemIn : public ::testing::TestWithParam<std::string> {};

TEST_P(NewProblemIn, PassesVerifyAtOnceAndRefusesIllegalInputs) {
    const Workspace here;
    const Outcome made = here.judge({"new", "week-1", "--kind", "contest", "--language", GetParam()});
    if (made.status == 3 && made.err.find("install") != std::string::npos) {
        GTEST_SKIP() << made.err;
    }
    ASSERT_EQ(made.status, 0) << made;
    const Outcome valid = here.judge({"verify", "--format", "json"});
    EXPECT_EQ(std::tuple(valid.status, valid["/findings"]), std::tuple(0, "[]")) << valid;
    EXPECT_THAT(valid.each("/problems/0/solutions", {"verdict"}), ElementsAre("AC", "WA"));

    const std::vector<std::string> illegal = {"",          "0\n\n",    "2\n1\n", "1\n1 2\n",
                                              "1\n1001\n", "1\n07\n",  "1\n5",   "1\n5 \n",
                                              "1\n\t5\n",  "1\n5\n\n", "1\nx\n"};
    for (std::size_t i = 0; i < illegal.size(); ++i) {
        here.write("testcases/week-1/secret/bad-" + std::to_string(i) + ".in", illegal[i]);
    }
    const std::vector<std::string> findings =
        here.judge({"verify", "--format", "json"}).each("/findings", {"severity", "check"});
    EXPECT_EQ(std::ranges::count(findings, "error inputs"), illegal.size());
}

INSTANTIATE_TEST_SUITE_P(Authoring, NewProblemIn,
                         ::testing::Values("c", "cpp", "python", "java", "javascript", "rust"),
                         [](const auto& language) { return language.param; });

TEST(NewProblem, JoinsTheCourseAboveAndOverwritesNothing) {
    Workspace here;
    here.write("problems/old.yaml", "");
    here.write("reference/taken/notes.txt", "mine");
    here.write(".gitlab-ci.yml", "mine");
    here.prepare = [] { fs::current_path("reference"); };
    const Outcome made = here.judge(
        {"new", "a", "--language", "c", "--ci", "gitlab", "--judge-url", "https://example.org/judge"});
    EXPECT_THAT(made.err, HasSubstr(".gitlab-ci.yml already exists"));
    EXPECT_TRUE(fs::exists(here / "problems/a.yaml"));
    for (const char* id : {"a", "old", "taken"}) {
        EXPECT_THAT(here.judge({"new", id}).err, HasSubstr("already exists"));
    }
    EXPECT_EQ(
        here.read(".gitlab-ci.yml") + here.read("reference/taken/notes.txt") + here.read("problems/old.yaml"),
        "minemine");
}

TEST(NewProblem, WritesAWorkflowThatGetsJudgeFromTheGivenAddress) {
    const Workspace here;
    for (const auto& [service, file] :
         {std::pair{"github", ".github/workflows/judge.yml"}, {"gitlab", ".gitlab-ci.yml"}}) {
        ASSERT_EQ(here.judge({"new", service, "--language", "c", "--ci", service, "--judge-url",
                              "https://example.org/j?a=1&b"})
                      .status,
                  0);
        EXPECT_THAT(here.read(file), AllOf(HasSubstr(R"(JUDGE_URL: "https://example.org/j?a=1&b")"),
                                           HasSubstr("judge verify")));
        EXPECT_EQ(yaml::Document::load(here / file).root().kind, yaml::Node::Kind::map);
    }
}

TEST(NewProblem, WritesNothingIfItCannotFinish) {
    const Workspace here;
    here.write("home/.config/judge/languages.yaml", "languages: {python: {tool: no-such-python}}");
    for (const auto& [arguments, status] : std::map<std::vector<std::string>, int>{
             {{"new", "../a"}, 2},
             {{"new", "a b"}, 2},
             {{"new", "a", "--language", "cobol"}, 2},
             {{"new", "a", "--ci", "github"}, 2},
             {{"new", "a", "--ci", "github", "--judge-url", "https://example.org/${{secrets.A}}"}, 2},
             {{"new", "a"}, 3}}) {
        EXPECT_EQ(here.judge(arguments).status, status) << arguments.back();
        EXPECT_THAT(visible_entries(here / ""), ElementsAre(here / "bin", here / "home", here / "scratch"));
    }
}

TEST(NewProblem, AddsOnlyTheWorkflowToAProblemThatIsThere) {
    const Workspace here;
    here.write("problems/old.yaml", "name: Mine");
    const Outcome result =
        here.judge({"new", "old", "--ci", "gitlab", "--judge-url", "https://example.org/j"});
    EXPECT_THAT(result.out, AllOf(HasSubstr("already exists."), HasSubstr(".gitlab-ci.yml")));
    EXPECT_EQ(here.read("problems/old.yaml"), "name: Mine");
    EXPECT_FALSE(fs::exists(here / "reference"));
}

}  // namespace
}  // namespace judge::test
