#include <fmt/format.h>

#include "judge/base/words.hpp"
#include "judge/checkers/pasted_answer.hpp"
#include "judge/grading/marked_prompts.hpp"
#include "judge/submission/likely_prompts.hpp"
#include "tests/support/workspace.hpp"

namespace judge::test {
namespace {

TEST(MarkedPrompts, GoWithTheLineThatHeldNothingElse) {
    EXPECT_EQ(without_marked_prompts("\x1E\x02"
                                     "A: \x1E\x03\n\x1E\x02"
                                     "B:\n\x1E\x03\n5\n"),
              "\n5\n");
    EXPECT_EQ(without_marked_prompts("x\x1E\x02"
                                     "cut off"),
              "x");
}

TEST(PastedAnswers, HoldEveryTypedLineAfterAPrompt) {
    const PastedAnswer pasted = as_pasted("Name: Al\nAge?\n7\nHi Al\n", "Al\n7\n").value_or(PastedAnswer());
    EXPECT_EQ(pasted.as_printed, "Name: Age?\nHi Al\n");
    EXPECT_EQ(pasted.without_prompts, "Hi Al\n");
    EXPECT_FALSE(as_pasted("Hi Al\n", "Al\n"));
    EXPECT_FALSE(as_pasted("Name: Al\n", "Al\n7\n"));
}

class Prompts : public ::testing::Test {
protected:
    [[nodiscard]] Outcome run(const std::string& source, const std::string& name = "a.py") const {
        return here.run(here.write(name, source));
    }

    Workspace here;
};

TEST_F(Prompts, AreSeenAtRunTime) {
    here.write_problem("ignore: prompts", {{"1", {"Al\n", "Name: Al\n"}}});
    EXPECT_EQ(run("for p in ['Name: ']: print(p + input(p))")["/verdict"], "AC");
    EXPECT_EQ(
        run("const io = require('readline').createInterface(process.stdin, process.stdout), p = 'Who ';\n"
            "io.question(p, name => { console.log('Name: ' + name); io.close(); });",
            "a.js")["/verdict"],
        "AC");
    EXPECT_EQ(run("print('Name:', input('Name'))")["/verdict"], "AC");
    here.write("testcases/p/1.ans", "Who? Name: Al\n");
    EXPECT_EQ(run("print('Name:', input('Who? '))")["/verdict"], "AC");
}

TEST(LikelyPrompts, AreTheProgramsOwnQuestionsAndNeverItsLabels) {
    const Program program{.files = {{.contents = R"(
        char* asks[] = {"Name", "Enter age - ", "Welcome"};
        printf("%s: ", asks[0]); gets(name); Write("{0}, how old?", name); scanf("%d", &n); printf("Sum: %d", n); cout << "Total = " << n;
        puts("Result: pass"); printf("Student %d: %s", i, s); cout << "Row " << i << ": " << s;
        printf("Mark: "); if (n) puts("a"); string mean = "Mean: "; cout << mean << n;)"}},
                          .data_files = {{.contents = "first = Wie?"}}};
    const auto rest_of = [&](const std::string& output,
                             LikelyPrompts::Reach reach = LikelyPrompts::Reach::questions) {
        return LikelyPrompts(program, {}).removed_from(output, "Al", reach, [](std::string_view text) {
            return text == "old:";
        });
    };
    EXPECT_EQ(rest_of("Name: Al, how old?\nEnter age - Wie? 5\n"), "5\n");
    for (const char* output :
         {"Sum: 5\n", "Total = 5\n", "Result: pass\n", "Student 2: 5\n", "Row 2: 5\n", "Mark: a\n",
          "Mean: 5\n", "11:12:30\n", "Al: 5\n", "old: 5\n", "Welcome\n5\n"}) {
        EXPECT_EQ(rest_of(output), output);
    }
    EXPECT_EQ(rest_of("Welcome\n5\n", LikelyPrompts::Reach::any_string), "5\n");
}

TEST_F(Prompts, InConstantsAreIgnoredOrDoubted) {
    here.write_problem("ignore: prompts", {{"1", {"4\n", "8\n"}}});
    const auto asking = [&](const std::string& prompt, int factor) {
        const Outcome result =
            run(fmt::format("ASK = '{}'\nprint(ASK)\nprint({} * int(input()))", prompt, factor));
        return result["/verdict"] + join(result.each("/doubts", {"kind"}), "");
    };
    EXPECT_EQ(asking("Getal?", 2), "AC");
    EXPECT_EQ(asking("A number please", 2), "WApossible-prompt");
    EXPECT_EQ(asking("A number please", 3), "WA");
}

TEST_F(Prompts, CannotGiveTwoAnswers) {
    here.write_problem("ignore: prompts", {{"1", {"1\n", "are mates\n"}}, {"2", {"2\n", "are no mates\n"}}});
    EXPECT_EQ(run("print('are ', end='')\ninput('no ')\nprint('mates')").each_test("verdict"), "AC WA");
}

TEST_F(Prompts, OfTheReferenceStayOutOfTheAnswers) {
    const std::string spec = "generate: [{test: secret/1, input: 4}]\n";
    here.write("problems/p.yaml", spec);
    here.write("reference/p/solution.py", "ask = 'Number: '\nprint(2 * int(input(ask)))");
    ASSERT_EQ(here.judge({"generate"}).status, 0);
    here.write("problems/p.yaml", spec + "ignore: prompts");
    const std::string student = "print(2 * int(input('N? ')))";
    EXPECT_EQ(run(student)["/doubts/0/kind"], "answer-file");
    EXPECT_EQ(run("print(input('N? '))")["/doubts"], "[]");
    EXPECT_THAT(here.judge({"verify"}).out, HasSubstr("holds the reference's prompt"));

    ASSERT_EQ(here.judge({"generate"}).status, 0);
    EXPECT_EQ(here.read("testcases/p/secret/1.ans"), "8\n");
    EXPECT_EQ(run(student)["/verdict"], "AC");
}

TEST_F(Prompts, AnAnswerFromATerminalIsNamed) {
    here.write_problem("ignore: prompts", {{"1", {"Al\n", "Name: Al\nHi Al\n"}}});
    EXPECT_THAT(run("print('Hi', input('Name: '))")["/doubts/0/message"], HasSubstr("typed input"));
    EXPECT_THAT(here.judge({"verify"}).out, HasSubstr("typed input"));
}

TEST_F(Prompts, AnIgnoredExitStatusLeavesTheOutputToDecide) {
    here.write_problem("ignore: [prompts, exit-status]", {{"1", {"", "Due: 5\n"}}});
    const Outcome result = run("print('due: 5')\ninput('Coin: ')");
    EXPECT_EQ(result["/verdict"] + " " + result["/tests/0/diagnosis"], "WA letter-case");
    EXPECT_EQ(run("1 / 0")["/verdict"], "RE");
}

}  // namespace
}  // namespace judge::test
