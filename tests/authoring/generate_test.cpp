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

}  // namespace
}  // namespace judge::test
