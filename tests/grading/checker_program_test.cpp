#include <sys/stat.h>

#include "tests/support/hosts.hpp"

namespace judge::test {
namespace {

// Any divisor of the input is right.
constexpr const char* divisor_checker = R"(import sys
number, given = int(open(sys.argv[1]).read()), int(input())
assert open(sys.argv[2]).read() == "1\n" and sys.argv[3].endswith("/")
if number % given:
    open(sys.argv[3] + "teammessage.txt", "w").write(f"{given} leaves\n{number % given}\x1b[2J")
    open(sys.argv[3] + "judgemessage.txt", "w").write("for staff only")
sys.exit(43 if number % given else 42))";

void write_problem(const Workspace& here, const std::string& checker, const std::string& spec = "") {
    here.write_problem(
        spec, {{"sample/1", {"6\n", "1\n"}}, {"secret/1", {"4\n", "1\n"}}, {"secret/2", {"9\n", "1\n"}}});
    here.write("reference/p/checker.py", checker);
}

class CheckerOnHost : public OnHost<Host> {};

TEST_P(CheckerOnHost, DecidesAndSpeaksToTheStudentAlone) {
    write_problem(here, divisor_checker);
    here.prepare = [imitate = here.prepare] {
        ::umask(077);
        if (imitate) {
            imitate();
        }
    };
    const Outcome result = here.run(here.write("sent/two.py", "print(2)"));
    EXPECT_EQ(result.each_test("verdict"), "AC AC WA") << result;
    EXPECT_EQ(result["/score"], "50");
    EXPECT_EQ(result["/checker/program"], "checker.py");
    EXPECT_THAT(result["/tests/2/message"], HasSubstr("The checker says: 2 leaves 1<ESC>[2J"));
    EXPECT_THAT(result.out, Not(HasSubstr("for staff only")));
}

INSTANTIATE_TEST_SUITE_P(Grading, CheckerOnHost, ::testing::ValuesIn(every_level()), ByName());

class CheckerProgram : public ::testing::Test {
protected:
    /// The checker is `body`, in which `put` writes a feedback file.
    [[nodiscard]] Outcome run_with(const std::string& body, const std::string& spec = "") const {
        write_problem(
            here, "import os, sys\ndef put(name, text): open(sys.argv[3] + name, 'w').write(text)\n" + body,
            spec);
        return here.run(here.write("sent/two.py", "print(2)"));
    }

    Workspace here;
};

TEST_F(CheckerProgram, GivesPartialScores) {
    const Outcome by_share = run_with("put('score_multiplier.txt', '0.25\\n'); exit(42)");
    EXPECT_EQ(std::tuple(by_share["/verdict"], by_share["/score"]), std::tuple("AC", "25")) << by_share;
    EXPECT_EQ(by_share["/tests/1/message"], "The output earns 25% of the test's points.");
    EXPECT_THAT(here.judge({"run", "p", "sent/two.py"}).out, HasSubstr("First partial score: sample/1"));

    const std::string points_by_input = "put('score.txt', open(sys.argv[1]).read()); exit(42)";
    EXPECT_EQ(run_with(points_by_input)["/score"], "13");
    EXPECT_EQ(run_with(points_by_input, "groups: {secret: {scoring: all-or-nothing}}")["/score"], "4");
    EXPECT_EQ(run_with("put('score.txt', '0'); exit(43)")["/verdict"], "WA");
}

TEST_F(CheckerProgram, AnyOtherEndingIsOurFault) {
    for (const auto& [body, words] : std::map<std::string, std::string>{
             {"exit(0)", "exited with status 0; a checker must exit with 42"},
             {"raise ValueError('oops')", "ValueError: oops"},
             {"os.abort()", "SIGABRT"},
             {"def broken(:", "does not compile"},
             {"put('score.txt', '51'); exit(42)", "the maximum is 50"},
             {"put('score_multiplier.txt', '-1'); exit(42)", "not a score"},
             {"put('score_multiplier.txt', 'nan'); exit(42)", "not a score"},
             {"put('score_multiplier.txt', '1'); exit(43)", "an output that it rejected"},
             {"put('score_multiplier.txt', '1'); put('score.txt', '1'); exit(42)", "wrote both"}}) {
        const Outcome result = run_with(body);
        EXPECT_EQ(std::tuple(result.status, result["/verdict"], result["/score"]),
                  std::tuple(3, "JE", "null"))
            << body;
        EXPECT_THAT(result["/message"], AllOf(HasSubstr("reference/p/checker.py"), HasSubstr(words)));
    }
}

TEST_F(CheckerProgram, GetsItsArgumentsAndAFreshFolder) {
    EXPECT_EQ(run_with("fresh = not os.listdir(sys.argv[3]); put('note', '')\nexit(42 if fresh and "
                       "sys.argv[4:] == ['a b', 'c'] else 43)",
                       "checker: {program: ../reference/p/checker.py, args: [a b, c]}")["/verdict"],
              "AC");
}

TEST_F(CheckerProgram, GetsTheOutputAsItIsAndNeverAFlood) {
    write_problem(here, R"(import sys; exit(42 if sys.stdin.buffer.read() == b'5 16\r\n' else 1))",
                  "limits: {output: 1KB}");
    EXPECT_EQ(here.run(here.write("sent/a.py", R"(print('5 16\r'))"))["/verdict"], "AC");
    EXPECT_EQ(here.run(here.write("sent/a.py", "print('x' * 5000)"))["/verdict"], "OLE");
}

TEST_F(CheckerProgram, GivesWayToOneThatTheSpecNames) {
    EXPECT_EQ(run_with("exit(42)", "checker: lines")["/verdict"], "WA");
}

TEST_F(CheckerProgram, CannotPassOnAFileThroughALink) {
    const std::string secret = here.write("private", "do not show");
    EXPECT_EQ(run_with("os.symlink('" + secret +
                       "', sys.argv[3] + 'teammessage.txt'); exit(43)")["/tests/0/message"],
              "The problem's checker rejects the output.");
}

}  // namespace
}  // namespace judge::test
