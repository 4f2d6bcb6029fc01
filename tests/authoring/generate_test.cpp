#include "tests/support/workspace.hpp"

namespace judge::test {
namespace {

class Generate : public ::testing::Test {
protected:
    void SetUp() override {
        here.write("reference/p/solution.py", "print(2 * int(input()))");
        here.write("reference/p/generator.py", "import sys\nprint(int(sys.argv[1]) + int(sys.argv[2]))");
        here.write("reference/p/validator.py", "assert int(input()) < 100, 'too large'");
    }

    [[nodiscard]] Outcome generate(int base, int count) const {
        here.write("problems/p.yaml", "generate:\n- {test: sample/1, input: 7}\n- {test: secret/n, args: [" +
                                          std::to_string(base) + "], count: " + std::to_string(count) + "}");
        return here.judge({"generate"});
    }

    [[nodiscard]] std::string file(const std::string& name) const { return here.read("testcases/p/" + name); }

    Workspace here;
};

TEST_F(Generate, WritesInputsAndTheReferencesAnswers) {
    EXPECT_EQ(generate(10, 2).out, "p: 3 tests in testcases/p (6 files written, 0 removed)\n");
    EXPECT_EQ(file("sample/1.in") + file("sample/1.ans") + file("secret/n-2.in") + file("secret/n-2.ans"),
              "7\n14\n12\n24\n");
    EXPECT_THAT(generate(10, 2).out, HasSubstr("nothing changed"));
}

TEST_F(Generate, WarnsOfAGroupThatGotNoTests) {
    EXPECT_EQ(generate(10, 1).err, "");
    here.write("problems/p.yaml", "generate: [{test: secret/1, input: 7}]\ngroups: {large: {points: 30}}");
    const Outcome result = here.judge({"generate"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.err,
                AllOf(HasSubstr("p.yaml:2: "), HasSubstr("no folder of tests is called 'large'")));
}

TEST_F(Generate, RemovesOnlyWhatItMadeAndNobodyChanged) {
    EXPECT_EQ(generate(10, 3).status, 0);
    here.write("testcases/p/secret/mine.in", "5\n");
    here.write("testcases/p/secret/n-3.in", "edited\n");
    EXPECT_THAT(generate(10, 1).out, HasSubstr("2 removed"));
    EXPECT_FALSE(fs::exists(here / "testcases/p/secret/n-2.in"));
    EXPECT_EQ(file("secret/mine.in") + file("secret/n-3.in") + file("secret/n-3.ans"), "5\nedited\n26\n");
}

TEST_F(Generate, RestoresAnEditedFileAndKeepsTheEdit) {
    EXPECT_EQ(generate(10, 1).status, 0);
    here.write("testcases/p/sample/1.ans", "abc");
    EXPECT_THAT(generate(10, 1).err, HasSubstr("kept as testcases/p/sample/1.ans.edited-ba7816bf"));
    EXPECT_EQ(file("sample/1.ans") + file("sample/1.ans.edited-ba7816bf"), "14\nabc");
}

TEST_F(Generate, NeverOverwritesAHandWrittenTest) {
    here.write("testcases/p/secret/n-1.in", "mine\n");
    const Outcome result = generate(10, 1);
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("testcases/p/secret/n-1.in: judge did not write this file"));
    EXPECT_EQ(file("secret/n-1.in"), "mine\n");
    EXPECT_FALSE(fs::exists(here / "testcases/p/sample"));
}

TEST_F(Generate, NeverAdoptsAHandWrittenTest) {
    here.write("testcases/p/secret/n-2.in", "12\n");
    here.write("testcases/p/secret/n-2.ans", "24\n");
    EXPECT_EQ(generate(10, 2).status, 0);
    EXPECT_EQ(generate(10, 1).status, 0);
    EXPECT_EQ(file("secret/n-2.in") + file("secret/n-2.ans"), "12\n24\n");
}

TEST_F(Generate, ChangesNothingIfAnyFileIsInTheWay) {
    for (const std::string obstacle : {"secret", "secret/n-1.in.txt"}) {
        here.write("testcases/p/" + obstacle, "mine\n");
        EXPECT_THAT(generate(10, 1).err, HasSubstr(obstacle + ": judge did not write this file"));
        EXPECT_FALSE(fs::exists(here / "testcases/p/sample"));
        fs::remove_all(here / "testcases");
    }
}

TEST_F(Generate, AFailingProgramIsNamedAndTheTestsStayWhole) {
    EXPECT_EQ(generate(10, 2).status, 0);
    const Outcome rejected = generate(98, 2);
    EXPECT_EQ(rejected.status, 1);
    EXPECT_THAT(rejected.err, ::testing::AllOf(HasSubstr("validator.py rejects the input of secret/n-2"),
                                               HasSubstr("too large")));

    here.write("reference/p/generator.py", "raise SystemExit('no inspiration')");
    EXPECT_THAT(generate(20, 2).err, ::testing::AllOf(HasSubstr("generator.py failed on secret/n-1"),
                                                      HasSubstr("no inspiration")));
    EXPECT_EQ(file("secret/n-1.in"), "11\n");
}

TEST_F(Generate, AProgramThatDoesNotRepeatItselfIsNamed) {
    here.write("reference/p/generator.py", "import time\nprint(int(time.time()) % 100)");
    const Outcome by_clock = generate(10, 1);
    EXPECT_EQ(by_clock.status, 1);
    EXPECT_THAT(by_clock.err,
                AllOf(HasSubstr("generator.py is not deterministic"), HasSubstr("second run, line 1")));

    here.write("reference/p/generator.py", "print(1)");
    here.write("reference/p/solution.py", "import random\nprint(random.random())");
    EXPECT_THAT(generate(10, 1).err, HasSubstr("solution.py is not deterministic"));
    EXPECT_FALSE(fs::exists(here / "testcases"));
}

TEST_F(Generate, AProgramThatHangsOrDoesNotCompileIsNamed) {
    here.write("reference/p/validator.py", "def broken(:");
    EXPECT_THAT(generate(10, 1).err,
                AllOf(HasSubstr("validator.py does not compile"), HasSubstr("SyntaxError")));

    fs::remove(here / "reference/p/validator.py");
    here.write("reference/p/generator.py",
               "import time\nprint('thinking')\nwhile time.process_time() < 30: pass");
    const Outcome hung = generate(10, 1);
    EXPECT_EQ(hung.status, 1);
    EXPECT_THAT(hung.err, HasSubstr("generator.py failed on secret/n-1: it ran for more than 10 s"));
    EXPECT_FALSE(fs::exists(here / "testcases"));
}

TEST_F(Generate, SeedsStartWhereTheSpecSays) {
    here.write("problems/p.yaml",
               "generate: [{test: a, args: 10, seed: 7}, {test: b, args: 20, seed: 3, count: 2}]");
    ASSERT_EQ(here.judge({"generate"}).status, 0);
    EXPECT_EQ(file("a.in") + file("b-3.in") + file("b-4.in"), "17\n23\n24\n");
}

}  // namespace
}  // namespace judge::test
