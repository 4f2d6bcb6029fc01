// An ICPC pack is given to models of DOMjudge's importer and of Kattis's checks, as their source code has
// them.
#include "tests/support/package.hpp"

namespace judge::test {
namespace {

class ToContestSystems : public WithPackage {
protected:
    [[nodiscard]] Files packed(const std::string& spec) const {
        here.write_problem(spec, {{"sample/1", {"7\n", "14\n"}}, {"secret/1", {"8\n", "16\n"}}});
        const Outcome result = here.judge({"pack", "p", "--for", "icpc", "--out", "z.zip"});
        EXPECT_EQ(result.status, 0) << result;
        return files_in(here / "z.zip");
    }

    /// DOMjudge wants all files in the first one's folder, and then drops their folders.
    [[nodiscard]] int verdict_in_domjudge(const Files& files, const std::string& output) const {
        fs::remove_all(here / "build");
        std::string folder;
        for (const auto& [name, contents] : files) {
            if (name.starts_with("output_validator")) {
                folder = folder.empty() ? name.substr(0, name.rfind('/') + 1) : folder;
                EXPECT_THAT(name, ::testing::StartsWith(folder));
                here.write("build/" + fs::path(name).filename().native(), contents);
            }
        }
        here.write("feedback/.keep", "");
        return run_program({"/bin/sh", "-c",
                            R"(cd "$0" && chmod +x build run && ./build && cd .. &&
                               build/run testcases/p/sample/1.in testcases/p/sample/1.ans feedback/)",
                            here / "build"},
                           output)
            .status;
    }
};

TEST_F(ToContestSystems, TestlibProgramsWithTheSameFileNamesStillBuild) {
    here.write("reference/p/interactor/main.c",
               in_c(R"(tell(number_in(words[1])); fprintf(fopen(words[2], "w"), "%d", hear());)"));
    here.write("reference/p/checker/main.c",
               "#include \"lib/wrong.h\"\n" +
                   in_c("return number_in(words[2]) == number_in(words[3]) ? 0 : WRONG;"));
    here.write("reference/p/checker/lib/wrong.h", "#define WRONG 1\n");
    const Files files = packed(
        "convention: testlib\ninteractor: ../reference/p/interactor\nchecker: {program: "
        "../reference/p/checker}");
    EXPECT_EQ(verdict_in_domjudge(files, "14\n"), 42);
    EXPECT_EQ(verdict_in_domjudge(files, "15\n"), 43);
}

TEST_F(ToContestSystems, ACheckerWithFoldersStillRuns) {
    here.write("reference/p/checker/main.py",
               "import sys\nfrom lib import rule\nsys.exit(rule.status(input()))\n");
    here.write("reference/p/checker/lib/rule.py",
               "def status(line):\n    return 42 if line == '14' else 43\n");
    const Files files = packed("checker: {program: ../reference/p/checker}");
    EXPECT_EQ(verdict_in_domjudge(files, "14\n"), 42);
    EXPECT_EQ(verdict_in_domjudge(files, "15\n"), 43);
}

TEST_F(ToContestSystems, InteractiveMultiPassIsAType) {
    here.write("reference/p/interactor.c", in_c(R"(int n = number_in(words[1]); tell(n);
        if (hear() != 2 * n) return 43;
        if (n < 100) say("nextpass.in", "100");
        return 42;)"));
    // DOMjudge takes a `validation` only if it is one of three texts, and splits a `type` at its spaces.
    EXPECT_THAT(
        packed("passes: 2").at("problem.yaml"),
        AllOf(HasSubstr("\ntype: pass-fail interactive multi-pass\n"), Not(HasSubstr("validation:"))));
    const auto verdict = [&](const std::string& source) {
        return here.judge({"run", "z.zip", here.write("a.c", source), "--format", "json"})["/verdict"];
    };
    EXPECT_EQ(verdict(right) + verdict(printing("n < 100 ? n + n : 0")), "ACWA");
    EXPECT_THAT(packed("").at("problem.yaml"), HasSubstr("\nvalidation: custom interactive\n"));
}

TEST_F(ToContestSystems, DomjudgeFindsAStatement) {
    here.write(
        "problems/p.md",
        "Use vector<int> for $a_1<b_1$. <!-- secret -->\n\n<script>x</script>\n\n| a |\n|---|\n| $n$ |\n\n"
        "[go](javascript:x) ![a plot](p.png)\n\n## Sample\n\nInput:\n```\n7\n```\nOutput:\n```\n14\n```\n");
    EXPECT_THAT(packed("name: A < B").at("problem.html"),
                AllOf(HasSubstr("<h1>A &lt; B</h1>"),
                      HasSubstr("vector&lt;int&gt; for <code>$a_1&lt;b_1$</code>"), HasSubstr("<table>"),
                      HasSubstr("<code>$n$</code>"), HasSubstr("<code>14\n"), HasSubstr("a plot"),
                      Not(HasSubstr("<script")), Not(HasSubstr("secret")), Not(HasSubstr("javascript"))));
}

TEST_F(ToContestSystems, ANameThatKattisRefusesIsPointedOut) {
    const auto warnings = [&](const std::string& name) {
        return here.judge({"pack", source_path("problems/mates-en.yaml"), "--for", "icpc", "--out", name})
            .err;
    };
    EXPECT_THAT(warnings("Mates-en.zip"), HasSubstr("rename it to matesen.zip"));
    EXPECT_THAT(warnings("matesen.zip"), Not(HasSubstr("rename")));
}

}  // namespace
}  // namespace judge::test
