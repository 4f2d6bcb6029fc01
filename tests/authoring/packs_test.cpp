// Packs for ICPC systems and for Gradescope.
#include <unistd.h>

#include "tests/support/hosts.hpp"
#include "tests/support/package.hpp"

namespace judge::test {
namespace {

using IcpcPack = WithPackage;

TEST_F(IcpcPack, EveryComparisonKeepsItsVerdicts) {
    const Lines outputs = {"a 1\\nb\\n", "a 1 \\r\\nb", "a\\n1 b\\n",
                           "A 1\\nb\\n", "b\\na 1\\n",  "a 1.0001\\nb\\n"};
    std::string program = "const char* outputs[] = {";
    std::map<std::string, std::pair<std::string, std::string>> tests;
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        program += '"' + outputs[index] + "\",";
        tests[fmt::format("secret/{}", 7 + index)] = {std::to_string(index), "a 1\nb\n"};
    }
    const fs::path source = here.write("a.c", in_c(program + "}; fputs(outputs[hear()], stdout);"));
    std::set<std::string> patterns;
    for (const std::string checker :
         {"lines", "exact", "tokens", "unordered", "{float: 0.001}", "lines\nignore: [letter-case]"}) {
        here.write_problem("checker: " + checker, tests);
        fs::remove_all(here / "z");
        ASSERT_EQ(here.judge({"pack", "p", "--for", "icpc", "--out", "z.zip"}).status, 0);
        for (const auto& [name, contents] : files_in(here / "z.zip")) {
            here.write("z/" + name, contents);
        }
        here.write("z/data/testdata.yaml", "on_reject: continue");
        const std::string ours = here.run(source).each_test("verdict");
        EXPECT_EQ(here.judge({"run", "z", source, "--format", "json"}).each_test("verdict"), ours) << checker;
        patterns.insert(ours);
    }
    EXPECT_EQ(patterns.size(), 6);
}

TEST_F(IcpcPack, AShippedProblemKeepsItsVerdicts) {
    ASSERT_EQ(here.judge({"pack", source_path("problems/poker.yaml"), "--for", "icpc", "--out", "z.zip"}).err,
              "");
    Files files = files_in(here / "z.zip");
    EXPECT_THAT(files["problem_statement/problem.en.tex"], HasSubstr("\\problemname{Poker hands}"));
    EXPECT_TRUE(files.contains("submissions/accepted/solution.cpp"));
    const Outcome result =
        here.judge({"run", "z.zip", source_path("reference/poker/wrong_answer/bomb_only_on_the_left.cpp"),
                    "--format", "json"});
    EXPECT_EQ(result["/verdict"] + result["/limits/cpu_seconds"], "WA1.0");
}

class GradescopePack : public WithPackage {
protected:
    void SetUp() override {
        here.write_problem("groups: {a: {points: 30}, b: {points: 70, needs: a}}",
                           {{"sample/1", {"7\n", "14\n"}},
                            {"secret/a/1", {"1111\n", "2222\n"}},
                            {"secret/b/1", {"4343\n", "8686\n"}}});
    }

    void set_up_container() const {
        ASSERT_EQ(here.judge({"pack", "p", "--for", "gradescope", "--out", "z.zip"}).status, 0);
        for (const auto& [name, contents] : files_in(here / "z.zip")) {
            here.write("autograder/source/" + name, contents);
        }
        fs::copy_file(here / "autograder/source/run_autograder", here / "autograder/run_autograder");
    }

    /// Its `out` is results.json.
    [[nodiscard]] Outcome submission(const std::string& source) const {
        here.write("autograder/submission/a.c", source);
        Outcome result =
            Running({.arguments = {"/bin/sh", here / "autograder/run_autograder"},
                     .environment = {"PATH=/usr/bin:/bin", "TMPDIR=" + (here / "scratch").native()},
                     .prepare = here.prepare})
                .finish();
        result.out = here.read("autograder/results/results.json");
        return result;
    }
};

TEST_F(GradescopePack, ItGradesAndKeepsSecrets) {
    set_up_container();
    EXPECT_THAT(here.read("autograder/source/setup.sh"), HasSubstr(" g++ "));
    const Outcome result = submission(printing("n == 1111 ? n + n : n"));
    EXPECT_EQ(result["/score"], "30") << result;
    EXPECT_EQ(result.each("/tests", {"visibility", "status"}),
              (Lines{"visible failed", "hidden passed", "hidden failed", "after_published failed"}));
    EXPECT_THAT(result["/output"], HasSubstr("expected '14' but found '7'"));
    EXPECT_THAT(result.out, Not(HasSubstr("4343")));
    EXPECT_EQ(submission(printing("0"))["/tests/2/output"], "Skipped");
    EXPECT_THAT(submission("int main( {")["/output"], HasSubstr("Compile error"));
}

TEST_F(GradescopePack, AFailureIsNoSilentZero) {
    set_up_container();
    const auto expect = [&](const std::string& source, const std::string& status) {
        const Outcome result = submission(source);
        EXPECT_EQ(result["/score"] + " " + result["/extra_data/status"], "0 " + status);
        EXPECT_THAT(result["/output"], HasSubstr("not a grade"));
    };
    expect("", "needs-review");
    here.write("autograder/source/course/problems/p.yaml", "?: [");
    expect(right, "error");
    here.write("autograder/source/bin/judge", "");
    expect(right, "error");
}

TEST_F(GradescopePack, WithoutIsolationTheAnswersAreRootsAlone) {
    set_up_container();
    ASSERT_EQ(bare_host().imitate_in(here), "");
    const Outcome result = submission(
        printing(fmt::format(R"(fopen("{}", "r") || fopen("{}", "a") || getuid() == 0 ? 0 : n + n)",
                             (here / "autograder/source/course/testcases/p/secret/b/1.ans").native(),
                             (here / "autograder/results/results.json").native())));
    // An ordinary user has no other user to lend, and must refuse.
    EXPECT_EQ(result["/score"] + " " + result["/extra_data/status"],
              ::geteuid() == 0 ? "100 graded" : "0 error")
        << result;
}

TEST_F(GradescopePack, APackageGoesInWithoutItsSolutions) {
    fs::remove_all(here / "problems");
    add_tests({"secret/1"});
    put({{"problem.yaml", ""}, {"submissions/accepted/a.c", right}});
    set_up_container();
    EXPECT_FALSE(fs::exists(here / "autograder/source/course/problems/p/submissions"));
    EXPECT_EQ(submission(right)["/score"], "100");
}

}  // namespace
}  // namespace judge::test
