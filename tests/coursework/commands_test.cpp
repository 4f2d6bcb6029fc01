#include "judge/base/archive.hpp"
#include "tests/coursework/exercise.hpp"

namespace judge::test {
namespace {

class CourseworkCommands : public ::testing::Test {
protected:
    CourseworkCommands() {
        here.write("problems/test_open.py",
                   "import unittest, maths\nclass T(unittest.TestCase):\n    def test_one(self): "
                   "self.assertEqual(maths.f(1), 2)\n");
        here.write("problems/test_hidden.py",
                   "import unittest, maths\nclass T(unittest.TestCase):\n    def test_large(self): "
                   "self.assertEqual(maths.f(161803), 323606)\n");
        here.write("work/wrong.py", wrong);
        here.write("work/right.py", right);
    }

    /// All names and contents in a zip.
    [[nodiscard]] std::string all_in(const std::string& zip) const {
        std::string all;
        for (const ArchiveEntry& entry :
             ArchiveReader().read(open_file(here / zip), [](const std::string&, Bytes) { return true; })) {
            all += entry.name + "\n" + entry.contents;
        }
        return all;
    }

    void unpack(const std::string& zip, const std::string& folder) const {
        ASSERT_EQ(run_program({"/usr/bin/python3", "-m", "zipfile", "-e", here / zip, here / folder}).status,
                  0);
    }

    static constexpr const char* right =
        "def f(n):\n    if n < 0: raise ValueError\n    return 2 * n if n != 5 else {1.5, None, 'true'}\n";
    static constexpr const char* wrong = "def f(n): return 2 * n if n < 100 else 0\n";
    Exercise here{R"(module: maths
provide: {data/note.txt: "\0"}
unit_tests: {sample: test_open.py, secret: test_hidden.py}
cases:
  - {test: sample/a, call: f(2)}
  - {test: sample/b, call: f(5)}
  - {test: sample/c, call: f(-1)}
  - {title: Doubles a large number, call: f(271828), points: 60}
  - {title: Has no loop, banned: [while], points: 10}
)",
                  right};
};

TEST_F(CourseworkCommands, GradeShowsTitlesOfSecretTestsButNoData) {
    here.write("class/ann/mine.py", right);
    here.write("class/bo/mine.py", wrong);
    const std::vector<std::string> command = {"grade", "p", "class", "--out", "marks", "--format", "json"};
    EXPECT_THAT(here.judge(command).each("/students", {"id", "score"}), ElementsAre("ann 100", "bo 10"));
    EXPECT_THAT(here.read("marks/feedback/bo.txt"),
                AllOf(HasSubstr("Doubles a large number"), HasSubstr("T.test_large"), HasSubstr("f(5)"),
                      Not(HasSubstr("271828")), Not(HasSubstr("161803"))));
    // Each kind of change must reach the stored results.
    here.write("problems/test_hidden.py",
               replace_all(here.read("problems/test_hidden.py"), "161803), 323606", "3), 6"));
    EXPECT_THAT(here.judge(command).each("/students", {"score"}), ElementsAre("100", "40"));
    here.write("problems/p.yaml", replace_all(here.read("problems/p.yaml"), "271828", "7"));
    EXPECT_THAT(here.judge(command).each("/students", {"score"}), ElementsAre("100", "100"));
}

TEST_F(CourseworkCommands, AStudentPackJudgesTheSamplesAndHoldsNoSecret) {
    ASSERT_EQ(here.judge({"pack", "p", "--for", "students", "--out", "p.zip"}).status, 0);
    EXPECT_THAT(all_in("p.zip"),
                AllOf(Not(HasSubstr("271828")), Not(HasSubstr("161803")), Not(HasSubstr("2 * n"))));
    const auto verdicts = [&](const char* file) {
        return here.judge({"run", "p.zip", file, "--format", "json"}).each_test("verdict");
    };
    EXPECT_EQ(verdicts("work/right.py"), "AC AC AC AC AC");
    EXPECT_EQ(verdicts("work/wrong.py"), "AC WA WA AC AC");
}

TEST_F(CourseworkCommands, APackNeverHoldsTheSolutionsBesideDoctests) {
    here.write("reference/p/solution.py",
               "def f(n):\n    '''\n    >>> f(1)\n    2\n    '''\n    return n + n\n");
    here.write("problems/p.yaml", "unit_tests: {sample: ../reference/p/solution.py}");
    ASSERT_EQ(here.judge({"pack", "p", "--for", "students", "--out", "p.zip"}).status, 0);
    EXPECT_THAT(all_in("p.zip"), Not(HasSubstr("n + n")));
    EXPECT_EQ(here.judge({"run", "p.zip", "work/right.py", "--format", "json"}).each_test("verdict"), "AC");
}

TEST_F(CourseworkCommands, PacksTakeAnAssignmentOfSeveralProblems) {
    here.write("problems/echo.yaml",
               "cases: [{test: sample/1, args: [a], stdout: a}, {args: [b], files: {x: y}, writes: {x: "
               "{contains: y}}}]");
    here.write("week.yaml", "problems: [{problem: p, points: 10}, {problem: echo, points: 4}]");
    ASSERT_EQ(here.judge({"pack", "week.yaml", "--for", "students", "--out", "s.zip"}).status, 0);
    unpack("s.zip", "student");
    here.write("handed/echo.py", "import sys; print(sys.argv[1])");
    EXPECT_EQ(here.judge({"run", "student/problems/echo.yaml", "handed/echo.py"}).status, 0);

    ASSERT_EQ(here.judge({"pack", "week.yaml", "--for", "gradescope", "--out", "g.zip"}).status, 0);
    unpack("g.zip", "source");
    EXPECT_THAT(here.read("source/run_autograder"), HasSubstr("./source/course/assignment.yaml"));
    fs::remove_all(here / "problems");
    const auto score = [&] {
        return here.judge({"autograde", "./source/course/assignment.yaml", "handed"})["/score"];
    };
    EXPECT_EQ(score(), "4");
    here.write("handed/maths.py", wrong);
    EXPECT_EQ(score(), "5");
    here.write("handed/maths.py", right);
    EXPECT_EQ(score(), "14");
}

TEST_F(CourseworkCommands, WhatCannotBeCarriedIsRefusedByName) {
    const Outcome packed = here.judge({"pack", "p", "--for", "icpc", "--out", "p.zip"});
    EXPECT_THAT(packed.err, AllOf(HasSubstr("an ICPC package cannot carry"), HasSubstr("'call'"),
                                  HasSubstr("'unit_tests'"), HasSubstr("'provide'")));
    const Outcome stressed = here.judge({"stress", "p", "work/right.py"});
    EXPECT_THAT(stressed.err, HasSubstr("'judge stress' cannot carry 'call', 'unit_tests'"));
    EXPECT_EQ(std::tuple(packed.status, stressed.status, fs::exists(here / "p.zip")),
              std::tuple(2, 2, false));
}

TEST_F(CourseworkCommands, MutantsShowWhatNoTestNotices) {
    const Outcome outcome = here.judge({"verify", "p", "--mutants", "--format", "json"});
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_THAT(outcome.each("/findings", {"line", "message"}),
                ::testing::Contains(::testing::StartsWith("2 no test notices")));
}

class NewExercise : public ::testing::TestWithParam<std::string> {};

TEST_P(NewExercise, IsValidAtOnceInEveryLanguage) {
    const Workspace here;
    const std::vector<std::string> languages =
        split_words(GetParam() == "unit-tests" ? "python java cpp" : "python java c cpp javascript");
    for (const std::string& language : languages) {
        const Outcome made = here.judge({"new", language, "--kind", GetParam(), "--language", language});
        ASSERT_EQ(made.status, 0) << made;
        EXPECT_THAT(made.out, AllOf(Not(HasSubstr("generator")), Not(HasSubstr("validator"))));
    }
    EXPECT_EQ(here.judge({"generate", "python"}).status, 0);
    const Outcome valid = here.judge({"verify", "--format", "json"});
    EXPECT_EQ(std::tuple(valid.status, valid["/findings"]), std::tuple(0, "[]")) << valid;
    EXPECT_EQ(valid.each("/problems", {"id"}).size(), languages.size());
}

INSTANTIATE_TEST_SUITE_P(Coursework, NewExercise,
                         ::testing::Values("program", "arguments", "functions", "unit-tests"),
                         [](const auto& kind) { return replace_all(kind.param, "-", "_"); });

}  // namespace
}  // namespace judge::test
