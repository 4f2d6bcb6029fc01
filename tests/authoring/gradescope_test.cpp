#include <unistd.h>

#include "judge/languages/release.hpp"
#include "tests/support/hosts.hpp"
#include "tests/support/package.hpp"

namespace judge::test {
namespace {

class GradescopePack : public WithPackage {
protected:
    void SetUp() override {
        here.write_problem("groups: {a: {points: 30}, b: {points: 70, needs: a}}",
                           {{"sample/1", {"7\n", "14\n"}},
                            {"secret/a/1", {"1111\n", "2222\n"}},
                            {"secret/b/1", {"4343\n", "8686\n"}}});
    }

    [[nodiscard]] Outcome pack(Lines flags = {}) const {
        flags.insert(flags.begin(), {"pack", "p", "--for", "gradescope", "--out", "z.zip"});
        return here.judge(flags);
    }

    void set_up_container(const Lines& flags = {}) const {
        ASSERT_EQ(pack(flags).status, 0);
        for (const auto& [name, contents] : files_in(here / "z.zip")) {
            here.write("autograder/source/" + name, contents);
        }
        here.write("autograder/run_autograder", here.read("autograder/source/run_autograder"));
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
    EXPECT_THAT(here.read("autograder/source/setup.sh"), HasSubstr("g++ gcc"));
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
        EXPECT_EQ(result["/tests/0/name"], "Needs the teacher");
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

TEST_F(GradescopePack, AProgramThatOutlastsTheBudgetKeepsWhatItEarned) {
    here.write("problems/p.yaml", "limits: {time: 100s}\ngroups: {a: {points: 30}, b: {points: 70}}");
    set_up_container({"--budget", "5s"});
    const Outcome result = submission(printing("n == 4343 ? sleep(200) : n + n"));
    EXPECT_EQ(result["/score"] + " " + result["/extra_data/status"], "30 needs-review") << result;
    EXPECT_THAT(result["/output"],
                AllOf(HasSubstr("5 seconds ran out"), HasSubstr("not a grade"), HasSubstr("passed 1 of 1")));
    EXPECT_THAT(result.out, Not(HasSubstr("must pass first")));
}

TEST_F(GradescopePack, APackageThatOutlastsTheBudgetIsNeitherAcceptedNorAnError) {
    fs::remove_all(here / "problems");
    add_tests({"secret/1", "secret/2"});
    put({{"problem.yaml", ""}, {".timelimit", "100"}});
    const Outcome result = here.judge(
        {"autograde", "p", here.write("a.c", printing("n == 2 ? sleep(200) : n + n")), "--budget", "3s"});
    EXPECT_EQ(result["/score"] + " " + result["/extra_data/status"], "0 needs-review") << result;
}

TEST_F(GradescopePack, TimeoutsInOneGroupLeaveTimeForTheOthers) {
    std::map<std::string, std::pair<std::string, std::string>> tests = {
        {"secret/z/1", {"5000\n", "10000\n"}}};
    for (int n = 1; n <= 100; ++n) {
        tests[fmt::format("secret/a/{}", n)] = {fmt::format("{}\n", n), fmt::format("{}\n", 2 * n)};
    }
    const auto outcome = [&](const std::string& scoring, const std::string& budget, int slow_tests) {
        fs::remove_all(here / "testcases");
        here.write_problem(
            "limits: {time: 0.1s, wall: 0.2s}\ngroups: {z: {points: 50}, a: {points: 50, scoring: " +
                scoring + "}}",
            tests);
        here.write("a.c", printing(fmt::format("n <= {} ? sleep(9) : n + n", slow_tests)));
        const Outcome result = here.judge({"autograde", "p", "a.c", "--jobs", "1", "--budget", budget});
        return result["/score"] + " " + result["/extra_data/status"];
    };
    EXPECT_EQ(outcome("per-test", "6s", 100), "50 needs-review");
    EXPECT_EQ(outcome("per-test", "200s", 4), "98 graded");
    EXPECT_EQ(outcome("all-or-nothing", "10s", 100), "50 graded");
}

TEST_F(GradescopePack, ASecondTurnStillTriesTheProgramWithoutItsData) {
    here.write_problem(
        "limits: {time: 0.1s, wall: 0.2s}\ngroups: {a: {points: 30}, b: {points: 70}}",
        {{"secret/b/2", {"2\n", "4\n"}}, {"secret/b/3", {"3\n", "6\n"}}, {"secret/b/4", {"4\n", "8\n"}}});
    here.write("sent/input.txt", "0\n");
    here.write("sent/a.c",
               printing(R"(fopen("input.txt", "r") ? 0 : n == 7 || n == 1111 ? n + n : sleep(9))"));
    const Outcome result = here.judge({"autograde", "p", "sent", "--jobs", "1"});
    EXPECT_EQ(result["/score"] + " " + result["/extra_data/status"], "30 graded") << result;
}

TEST_F(GradescopePack, OneProblemDoesNotSpendAnothersTime) {
    here.write("problems/p.yaml", "limits: {time: 100s}");
    here.write("problems/q.yaml", "cases: [{input: 1, stdout: 2}]");
    here.write("week.yaml", "problems: [{problem: p, points: 6}, {problem: q, points: 4}]");
    here.write("sent/p.c", printing("sleep(200)"));
    here.write("sent/q.c", right);
    const Outcome result = here.judge({"autograde", "week.yaml", "sent", "--budget", "8s"});
    EXPECT_EQ(result["/score"] + " " + result["/extra_data/status"], "4 needs-review") << result;
}

TEST_F(GradescopePack, LimitsThatDoNotFitItsMachineArePointedOut) {
    EXPECT_THAT(pack().err, AllOf(Not(HasSubstr("timeout")), Not(HasSubstr("container"))));
    here.write("problems/p.yaml", "limits: {time: 100s, memory: 1GB}");
    EXPECT_THAT(pack().err, AllOf(HasSubstr("can need 10 minutes"), HasSubstr("default has 768 MB")));
    EXPECT_THAT(pack({"--budget", "19min"}).err,
                AllOf(Not(HasSubstr("can need")), HasSubstr("at least 20 minutes")));
}

TEST_F(GradescopePack, SetUpInstallsWhatTheLanguagesNeed) {
    const auto installed = [&](const std::string& language, const std::string& lacking) {
        here.write("problems/p.yaml", "allowed_languages: [" + language + "]");
        set_up_container();
        fs::permissions(here.write("tools/apt-get", "#!/bin/sh\ncase \"$*\" in *" + lacking +
                                                        "*) exit 100 ;; *-y*) echo \"$@\" ;; esac\n"),
                        fs::perms::owner_all);
        return run_program({"/usr/bin/env", "PATH=" + (here / "tools").native(), "/bin/sh",
                            here / "autograder/source/setup.sh"})
            .out;
    };
    EXPECT_EQ(installed("c", "nothing"), "install -y --no-install-recommends gcc libc6-dev\n");
    EXPECT_THAT(installed("java", "nothing"),
                ::testing::ContainsRegex("recommends openjdk-[0-9]+-jdk-headless\n"));
    EXPECT_THAT(installed("java", "openjdk"), HasSubstr("recommends default-jdk-headless\n"));
}

TEST_F(GradescopePack, AnOlderLanguageIsNamedAndMayBeTheCause) {
    set_up_container();
    const std::string script = here.read("autograder/run_autograder");
    ASSERT_THAT(script, ::testing::ContainsRegex("--made-with c=[0-9]+ "));
    EXPECT_THAT(submission("?")["/output"], Not(HasSubstr("your teacher has")));
    here.write("autograder/run_autograder", replace_all(script, "--made-with c=", "--made-with c=9"));
    const Outcome rejected = submission("?");
    EXPECT_EQ(rejected["/extra_data/status"], "needs-review");
    EXPECT_THAT(rejected["/output"],
                AllOf(HasSubstr("but your teacher has gcc 9"), HasSubstr("Compile error")));
    const Outcome wrong = submission(printing("0"));
    EXPECT_EQ(wrong["/extra_data/status"], "graded");
    EXPECT_THAT(wrong["/output"], HasSubstr("Note: the autograder has gcc"));
}

TEST_F(GradescopePack, AKernelThatIsTooOldIsNamed) {
    set_up_container();
    here.prepare = deny_pidfd;
    const Outcome result = submission(right);
    EXPECT_EQ(result["/extra_data/status"], "error");
    EXPECT_THAT(result["/tests/0/output"], AllOf(HasSubstr("pidfd_open"), HasSubstr("Linux 5.3")));
}

TEST(Releases, OnlyWhatChangesTheLanguageCounts) {
    for (const auto& [version, release] : Files{{"javac 17.0.15", "17"},
                                                {"javac 21", "21"},
                                                {"javac 1.8.0_292", "1.8"},
                                                {"g++ (Ubuntu 11.4.0-1ubuntu1~22.04) 11.4.0", "11"},
                                                {"x86_64-gcc (GCC) 12.2.0", "12"},
                                                {"v20.20.2", "20"},
                                                {"Python 3.10.12", "3.10"},
                                                {"go version go1.19.8 linux/amd64", "1.19"},
                                                {"no such option.", ""}}) {
        EXPECT_EQ(release_in(version), release) << version;
    }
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
