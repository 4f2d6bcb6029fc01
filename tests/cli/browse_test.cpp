// list, show, doctor and --help.
#include "tests/support/workspace.hpp"

namespace judge::test {
namespace {

TEST(List, ABrokenSpecIsNamedAndTheRestAreListed) {
    const Workspace here;
    here.write_problem("name: \"Sums\\e[2J\"", {{"1", {}}, {"2", {}}});
    EXPECT_EQ(here.judge({"list"}).out,
              "ID  NAME          TESTS  TIME  MEMORY\n"
              "p   Sums<ESC>[2J  2      2 s   256 MB\n");
    here.write("problems/broken.yaml", "limits: [");
    const Outcome result = here.judge({"list", "--format", "json"});
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result["/problems/0/id"], "p");
    EXPECT_THAT(result.err, HasSubstr("problems/broken.yaml:1:"));
}

TEST(Show, PrintsTheStatementAndTheRules) {
    const Workspace here;
    here.write_problem("checker: unordered\nlimits: {time: 1.5s}", {{"1", {}}});
    here.write("problems/p.md", "\xEF\xBB\xBF# Sums\r\n\r\n```\r\n1 2\r\n```\r\n");
    const Outcome result = here.judge({"show", "p"});
    EXPECT_THAT(result.out, ::testing::StartsWith("# Sums\n\n    1 2\n"));
    EXPECT_THAT(result.out, ::testing::AllOf(HasSubstr("1.5 s of CPU time"), HasSubstr("in any order")));
}

TEST(Show, KnowsEveryKindOfFence) {
    const Workspace here;
    here.write_problem("", {{"1", {}}});
    here.write("problems/p.md", "A\n~~~\n```\n~~~\n- B\n  ```c\n  1\n  ```\n\n```\n```\nC\n```\n2");
    EXPECT_THAT(here.judge({"show", "p"}).out,
                ::testing::StartsWith("A\n    ```\n- B\n      1\n\nC\n    2\n\n## "));
}

TEST(Doctor, TriesEachLanguage) {
    const Workspace here;
    here.write("home/.config/judge/languages.yaml", R"(
        languages:
          cpp: {flags: -fno-such-flag}
          java: {tool: no-such-javac})");
    const Outcome result = here.judge({"doctor", "--format", "json"});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result["/languages/0/status"], "works");
    EXPECT_EQ(result["/languages/1/status"], "broken");
    EXPECT_THAT(result.each("/languages", {"id", "status"}), ::testing::Contains("java missing"));
    EXPECT_THAT(here.judge({"doctor"}).out, HasSubstr("sudo apt install default-jdk-headless"));
}

TEST(Help, EveryCommandHasExamples) {
    const Workspace here;
    EXPECT_THAT(here.judge({"--help"}).out, HasSubstr("Examples:\n  judge "));
    for (const std::string command : {"run", "list", "show", "generate", "doctor"}) {
        const Outcome result = here.judge({command, "--help"});
        EXPECT_EQ(result.status, 0);
        EXPECT_THAT(result.out, HasSubstr("Examples:\n  judge " + command));
    }
}

TEST(Help, IsAlsoAWord) {
    const Workspace here;
    EXPECT_THAT(here.judge({"help", "run"}).out, HasSubstr("Examples:\n  judge run"));
    EXPECT_EQ(here.judge({"help"}).out, here.judge({"--help"}).out);
}

TEST(Help, NamesTheNearestCommand) {
    const Outcome result = Workspace().judge({"help", "grde"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, AllOf(HasSubstr("no command called 'grde'"), HasSubstr("'grade'")));
}

TEST(Show, TellsAnAssignmentFromASpec) {
    const Workspace here;
    here.write("week.yaml", "problems: [poker]\nattempt: best\n");
    EXPECT_THAT(here.judge({"show", "week.yaml"}).err,
                AllOf(HasSubstr("this is an assignment"), Not(HasSubstr("unknown key"))));
}

}  // namespace
}  // namespace judge::test
