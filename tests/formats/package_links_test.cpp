#include "tests/support/package.hpp"

namespace judge::test {
namespace {

/// The package lies in course/contest/p.
class PackageLinks : public WithPackage {
protected:
    void SetUp() override {
        put({{"problem.yaml", current}});
        add_tests({"sample/1", "secret/2"});
        fs::create_directories(here / "course/contest");
        fs::rename(here / "p", here / package);
        here.write("private.md", "# Private\n");
    }

    void link(const std::string& name, const fs::path& target) const {
        fs::create_directories((here / package / name).parent_path());
        fs::remove(here / package / name);
        fs::create_symlink(target, here / package / name);
    }

    /// Its answer is a link to `file`, which is in course/.
    void share_test(const std::string& file) const {
        here.write("course/" + file, "6\n");
        here.write(package + "/data/secret/3.in", "3\n");
        link("data/secret/3.ans", "../../../../" + file);
    }

    [[nodiscard]] std::string judged(const std::string& problem, const std::string& source = "") const {
        return summary(here.judge(
            {"run", problem, here.write("sent/a.c", source.empty() ? right : source), "--format", "json"}));
    }

    [[nodiscard]] std::string zipped(const std::string& folder = "course/contest/p") const {
        EXPECT_EQ(
            run_program({"/bin/sh", "-c", R"(cd "$0" && tar czf "$1" .)", here / folder, here / "z.zip"})
                .status,
            0);
        return judged("z.zip");
    }

    const std::string package = "course/contest/p";
    const std::string all_three = "AC 100/100: AC AC AC";
};

TEST_F(PackageLinks, OneThatIsNotNeededIsNeverFollowed) {
    for (const char* name : {"problem.pdf", "statement/problem.en.md", "data/secret/2.png", "attachments"}) {
        link(name, here / "private.md");
    }
    link("solution/gone.tex", "nowhere");
    link("generators/up", "../..");
    EXPECT_EQ(judged(package), "AC 100/100: AC AC");
    EXPECT_EQ(zipped(), "AC 100/100: AC AC");
    for (const std::string& problem : {package, std::string("z.zip")}) {
        EXPECT_THAT(here.judge({"show", problem}).out, AllOf(HasSubstr("1 s"), Not(HasSubstr("Private"))));
        EXPECT_THAT(here.judge({"pack", problem, "--for", "icpc", "--out", "out.zip"}).err,
                    HasSubstr("the link problem.pdf is not packed"));
        EXPECT_THAT(files_in(here / "out.zip"),
                    Not(Contains(::testing::Pair(::testing::_, HasSubstr("Private")))));
    }
}

TEST_F(PackageLinks, OneThatIsNeededMustStayInTheContestOrRepository) {
    share_test("common/3.ans");
    EXPECT_THAT(judged(package), HasSubstr("3.ans: this link leads out of the package"));
    here.write("course/contest/contest.yaml", "");
    EXPECT_THAT(judged(package), HasSubstr("3.ans: this link leads out of the package"));
    fs::rename(here / "course/contest/contest.yaml", here / "course/problems.yaml");
    EXPECT_EQ(judged(package), all_three);
    fs::rename(here / "course/problems.yaml", here / "course/contest/contest.yaml");
    here.write("course/.git/HEAD", "");
    EXPECT_EQ(judged(package), all_three);
    EXPECT_THAT(zipped(), HasSubstr("3.ans: this link leads nowhere, or out of the zip"));
    link("data/secret/3.ans", here / "course/common/3.ans");
    EXPECT_THAT(zipped(), HasSubstr("3.ans: this link leads nowhere, or out of the zip"));
}

TEST_F(PackageLinks, ANeighbouringPackageNeedsNoMark) {
    here.write("course/contest/q/problem.yaml", "");
    share_test("contest/q/data/secret/3.ans");
    EXPECT_EQ(judged(package), all_three);
    share_test("contest/notes/3.ans");
    EXPECT_THAT(judged(package), HasSubstr("leads out"));
}

TEST_F(PackageLinks, NotIntoHiddenFilesNorAcrossAHomeFolder) {
    share_test(".git/config");
    EXPECT_THAT(judged(package), HasSubstr("leads out"));
    share_test("common/3.ans");
    ASSERT_EQ(judged(package), all_three);
    here.environment["HOME"] = here / "course";
    EXPECT_THAT(judged(package), HasSubstr("leads out"));
}

TEST_F(PackageLinks, AClonedPackageIsItsOwnRepository) {
    here.write("course/.git/HEAD", "");
    here.write(package + "/.git/config", "6\n");
    share_test("common/3.ans");
    EXPECT_THAT(judged(package), HasSubstr("leads out"));
    link("data/secret/3.ans", "../../.git/config");
    EXPECT_THAT(judged(package), HasSubstr("leads out"));
}

TEST_F(PackageLinks, NoNameOrDetourHidesALinkThatWouldBeRead) {
    here.write("elsewhere/9.in", "9\n");
    for (const char* name :
         {"data/secret/more.md", "data/secret/2.files/a.png", "testlib.h", "submissions/accepted/a.c"}) {
        link(name, contains(name, "more") ? here / "elsewhere" : here / "private.md");
        EXPECT_THAT(judged(package), HasSubstr(std::string(name) + ": this link leads out"));
        fs::remove(here / package / name);
    }
    link("attachments/x/3.ans", here / "private.md");
    link("data/secret/x", "../../attachments/x");
    EXPECT_THAT(judged(package), HasSubstr("data/secret/x/3.ans: this link leads out"));
}

TEST_F(PackageLinks, AZipOfAnotherKindHasNoUnneededLinks) {
    here.write("tests/1.in", "1\n");
    here.write("tests/1.ans", "2\n");
    fs::create_symlink(here / package / "data/secret", here / "tests/secret");
    EXPECT_THAT(zipped("tests"), HasSubstr("the link secret leads nowhere, or out of the zip"));
}

}  // namespace
}  // namespace judge::test
