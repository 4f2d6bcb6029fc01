#include "tests/support/course.hpp"

namespace judge::test {
namespace {

class Stress : public WithProblem {
protected:
    [[nodiscard]] Outcome stress(const std::string& source, std::vector<std::string> flags = {}) const {
        flags.insert(flags.begin(), {"stress", "p", here.write("sent/a.c", source), "--format", "json"});
        return here.judge(flags);
    }

    void use_seeds() const { edit("problems/p.yaml", "stress: {all: --all}", ""); }
};

TEST_F(Stress, SaysRightOnEveryInputOnlyAfterTryingThemAll) {
    const Outcome all = stress(printing("2 * n"));
    EXPECT_EQ(
        std::tuple(all.status, all["/counterexample"], all["/inputs_tried"], all["/right_on_every_input"]),
        std::tuple(0, "null", "20", "true"));
    const Outcome some = stress(printing("2 * n"), {"--count", "19"});
    EXPECT_EQ(std::tuple(some["/inputs_tried"], some["/right_on_every_input"]), std::tuple("19", "false"));
    use_seeds();
    EXPECT_EQ(stress(printing("2 * n"), {"--count", "20"})["/right_on_every_input"], "false");
}

TEST_F(Stress, FindsTheFirstDifferenceHoweverManyJobsRun) {
    for (const char* jobs : {"1", "8"}) {
        const Outcome result = stress(printing("n < 13 ? 2 * n : 0"), {"--jobs", jobs});
        EXPECT_EQ(result.status, 1);
        EXPECT_EQ(result["/counterexample/input"] + result["/counterexample/expected"] +
                      result["/counterexample/actual"],
                  "13\n26\n0\n");
        EXPECT_EQ(result["/inputs_tried"], "13");
    }
    EXPECT_THAT(here.judge({"stress", "p", "sent/a.c"}).out,
                AllOf(HasSubstr("expected '26' but found '0'"), HasSubstr("--save")));
    EXPECT_EQ(stress(in_c(R"(printf("%d\n", 2 * n); return n == 5;)"))["/verdict"], "RE");
}

TEST_F(Stress, ShrinksOnlyToWhatTheValidatorAccepts) {
    use_seeds();
    const std::string wrong = printing("n >= 1 && n < 5 ? 2 * n : -1");
    EXPECT_EQ(stress(wrong, {"--seed", "17"})["/counterexample/input"], "5\n");
    fs::remove(here / "reference/p/validator.c");
    EXPECT_EQ(stress(wrong, {"--seed", "17"})["/counterexample/input"], "17\n");
}

TEST_F(Stress, StopsWhenItsTimeIsSpent) {
    use_seeds();
    const Outcome result = stress(printing("2 * n"), {"--budget", "0.2s"});
    EXPECT_EQ(result.status, 0);
    EXPECT_GE(result.number("/inputs_tried"), 1);
}

TEST_F(Stress, AnIllegalInputIsTheGeneratorsFault) {
    use_seeds();
    const Outcome result = stress(printing("n <= 20 ? 2 * n : 0"));
    EXPECT_EQ(std::tuple(result.status, result["/verdict"], result["/counterexample"]),
              std::tuple(3, "JE", "null"));
    EXPECT_THAT(result.err, AllOf(HasSubstr("generator.c made an input that validator.c rejects"),
                                  HasSubstr("generator 21")));
}

TEST_F(Stress, AListThatLacksATestProvesNothing) {
    edit("reference/p/generator.c", "n = 1;", "n = 2;");
    const Outcome result = stress(printing("2 * n"));
    EXPECT_EQ(result.status, 3);
    EXPECT_THAT(result["/message"], HasSubstr("testcases/p/secret/small/n-1.in is missing"));
    EXPECT_THAT(findings(verify()), ElementsAre("error reference/p/generator.c"));
}

TEST_F(Stress, FewerPointsThanTheReferenceAreADifference) {
    here.write("reference/p/checker.c", in_c(R"(fprintf(fopen("score.txt", "w"), "%d", n); return 42;)"));
    EXPECT_EQ(stress(printing("n == 3 ? n : 2 * n"))["/counterexample/input"], "3\n");
}

TEST_F(Stress, AReferenceThatChangesItsMindIsNamed) {
    here.write("reference/p/solution.c", "#include <time.h>\n" + printing("(int)time(0)"));
    const Outcome result = stress(printing("2 * n"));
    EXPECT_EQ(result["/verdict"], "JE");
    EXPECT_THAT(result["/message"], HasSubstr("solution.c is not deterministic"));
}

TEST_F(Stress, SaysWhatStandsInTheWay) {
    const Outcome broken = stress("int main(");
    EXPECT_EQ(std::tuple(broken.status, broken["/verdict"]), std::tuple(1, "CE"));
    here.write("reference/p/generator.c", printing("1"));
    EXPECT_THAT(stress(printing("2 * n"))["/message"], HasSubstr("each followed by an empty line"));
    fs::remove(here / "reference/p/generator.c");
    const Outcome lacking = stress(printing("2 * n"));
    EXPECT_EQ(lacking.status, 2);
    EXPECT_THAT(lacking.err, HasSubstr("reference/p/generator.*"));
}

TEST_F(Stress, SavesTheInputOnceAndKeepsTheSpecsComments) {
    fs::permissions(here / "problems/p.yaml", fs::perms::owner_read | fs::perms::owner_write);
    const std::string wrong = printing("n == 13 ? 0 : 2 * n");
    for (int time = 0; time < 2; ++time) {
        EXPECT_EQ(stress(wrong, {"--save"})["/saved_as"], "secret/small/stress-1");
        EXPECT_EQ(here.read("problems/p.yaml"),
                  replace_all(spec, "count: 2}\n",
                              "count: 2}\n  - {test: secret/small/stress-1, input: \"13\\n\"}\n"));
    }
    EXPECT_EQ(here.run("sent/a.c")["/verdict"], "WA");
    EXPECT_EQ(stress(printing("n == 14 ? 0 : 2 * n"), {"--save-in", "secret/new"}).status, 2);
    EXPECT_THAT(here.judge({"stress", "p", "sent/a.c", "--save-in", "secret/new"}).out,
                AllOf(HasSubstr("Wrong answer"), Not(HasSubstr("Add --save"))));
    here.write("testcases/p/secret/mine.in", "3\n");
    EXPECT_EQ(stress(printing("n == 14 ? 0 : 2 * n"), {"--save-in", "secret"})["/saved_as"],
              "secret/stress-1");
    EXPECT_EQ(fs::status(here / "problems/p.yaml").permissions(),
              fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_THAT(findings(verify()), IsEmpty());
    EXPECT_THAT(here.judge({"generate"}).out, HasSubstr("nothing changed"));
}

TEST(StressOnPoker, FindsTheOnlyWrongInput) {
    const Workspace here;
    const std::string reference = open_file(source_path("reference/poker/solution.cpp")).read_all();
    here.write("sent/a.cpp",
               replace_all(reference, "<< answer(line)", R"(<< (line == "9 9-Q" ? "Q" : answer(line)))"));
    const Outcome result =
        here.judge({"stress", source_path("problems/poker.yaml"), "sent/a.cpp", "--format", "json"});
    EXPECT_EQ(std::tuple(result["/counterexample/input"], result["/inputs_total"]),
              std::tuple("9 9-Q\n", "3718"))
        << result;
}

}  // namespace
}  // namespace judge::test
