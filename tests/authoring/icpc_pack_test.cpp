// Packs for ICPC systems, judged by our own reader of packages.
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

}  // namespace
}  // namespace judge::test
