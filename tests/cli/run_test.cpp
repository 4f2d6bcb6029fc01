#include <pugixml.hpp>

#include "tests/support/hosts.hpp"

namespace judge::test {
namespace {

class JudgeRun : public ::testing::Test {
protected:
    void SetUp() override {
        here.write_problem(
            "name: Doubling\nlimits: {time: 1s, memory: 64MB, output: 1MB}",
            {{"sample/1", {"1\n", "2\n"}}, {"secret/2", {"2\n", "4\n"}}, {"secret/10", {"10\n", "20\n"}}});
    }

    [[nodiscard]] Outcome run_python(const std::string& source,
                                     const std::vector<std::string>& flags = {}) const {
        return here.run(here.write("a.py", source), flags);
    }

    Workspace here;
};

TEST_F(JudgeRun, EveryVerdictWithItsScoreAndExitStatus) {
    struct Row {
        std::string source, verdict, score;
        int status;
    };
    const std::string prefix = "n = int(input())\n";
    for (const Row& row : std::initializer_list<Row>{
             {"print(2 * n)", "AC", "100", 0},
             {"print(n * n)", "WA", "50", 1},
             {"import time\nwhile n == 10 and time.process_time() < 10: pass\nprint(2 * n)", "TLE", "50", 1},
             {"b = b'x' * (n * 20 << 20)\nprint(2 * n)", "MLE", "50", 1},
             {"print('x' * (2 << 20))", "OLE", "0", 1},
             {"print(2 * n)\nassert n != 2", "RE", "50", 1},
             {"print 2 * n", "CE", "0", 1}}) {
        const Outcome result = run_python(prefix + row.source);
        EXPECT_EQ(std::tuple(result["/verdict"], result["/score"], result.status),
                  std::tie(row.verdict, row.score, row.status))
            << result;
    }
}

TEST_F(JudgeRun, JsonHasThePromisedKeys) {
    const Outcome result = run_python("print(4)");
    for (const auto& [key, value] : std::map<std::string, std::string>{
             {"/schema", "1"},
             {"/problem", "p"},
             {"/language", "python"},
             {"/max_score", "100"},
             {"/notes", "[]"},
             {"/limits/wall_seconds", "3.0"},
             {"/tests/0/diagnosis", "null"},
             {"/tests/0/message", "Line 1 differs: expected '2' but found '4'."}}) {
        EXPECT_EQ(result[key], value) << key;
    }
    EXPECT_EQ(result.each_test("name"), "sample/1 secret/2 secret/10");
    for (const std::string key : {"cpu_seconds", "wall_seconds", "memory_bytes"}) {
        EXPECT_GT(result.number("/tests/0/" + key), 0) << key;
    }
}

TEST_F(JudgeRun, ATestWithoutAnAnswerIsComparedWithTheReference) {
    here.write("testcases/p/secret/7.in", "7\n");
    here.write("reference/p/solution.py", "print(2 * int(input()))");
    EXPECT_EQ(run_python("n = int(input())\nprint(n + n)").each_test("verdict"), "AC AC AC AC");
    EXPECT_EQ(run_python("print(14)").each_test("verdict"), "WA WA AC WA");
}

TEST_F(JudgeRun, AFailingReferenceIsJudgeErrorEvenAfterAWrongAnswer) {
    here.write("testcases/p/secret/7.in", "7\n");
    for (const std::string reference : {"raise SystemExit('out of order')", "out of order"}) {
        here.write("reference/p/solution.py", reference);
        const Outcome result = run_python("print(0)");
        EXPECT_EQ(std::tuple(result["/verdict"], result["/score"], result.status),
                  std::tuple("JE", "null", 3));
        EXPECT_THAT(result["/message"],
                    ::testing::AllOf(HasSubstr("reference/p/solution.py"), HasSubstr("out of order")));
    }
}

TEST_F(JudgeRun, ATestThatNoProgramCouldPassIsJudgeError) {
    here.write("testcases/p/secret/2.ans", std::string(2 << 20, 'x'));
    EXPECT_THAT(run_python("print('x' * (2 << 20))")["/message"], HasSubstr("raise limits.output"));
}

TEST_F(JudgeRun, AnInputSavedOnWindowsMattersOnlyToExactBytes) {
    here.write("testcases/p/secret/2.in", "2\r\n");
    EXPECT_EQ(run_python("print({'1': 2, '2': 4, '10': 20}[input()])")["/verdict"], "AC");
    here.write("problems/p.yaml", "checker: exact");
    EXPECT_THAT(run_python("print({'1': 2, '2': 4, '10': 20}[input()])")["/notes"],
                HasSubstr("secret/2 has Windows line ends"));
    EXPECT_EQ(run_python("print(2 * int(input()))")["/notes"], "[]");
}

TEST_F(JudgeRun, GroupsAndCheckersFromTheSpec) {
    here.write_problem(
        "checker: {float: 1e-3}\ngroups: {sample: {points: 1}, secret: {points: 4, scoring: all-or-nothing}, "
        "large: {points: 5, needs: secret}}",
        {{"secret/large/1", {"100\n", "200\n"}}});
    EXPECT_EQ(run_python("print(2.0001 * int(input()))")["/score"], "10");
    const Outcome result = run_python("n = int(input())\nprint(2 * n if n != 10 else 0)");
    EXPECT_EQ(result.each_test("verdict"), "AC AC WA SKIP");
    EXPECT_EQ(std::tuple(result["/score"], result["/max_score"]), std::tuple("1", "10"));
}

TEST_F(JudgeRun, FlagsOverrideTheSpecsLimits) {
    here.write("problems/p.yaml",
               "limits: {time: 1s, wall: 2s}\nlanguages: {python: {time: 3x, memory: 1GB}}");
    EXPECT_EQ(run_python("print()")["/limits/cpu_seconds"], "3.0");
    const Outcome result = run_python("print()", {"--time", "2,5 s", "--memory", "100"});
    EXPECT_EQ(result["/limits/cpu_seconds"], "2.5");
    EXPECT_EQ(result["/limits/wall_seconds"], "6.0");
    EXPECT_EQ(result["/limits/memory_bytes"], "104857600");
}

TEST_F(JudgeRun, ABareFolderIsAProblem) {
    for (const auto& [name, text] : std::map<std::string, std::string>{{"a.in", "1\n"},
                                                                       {"a.out", "2\r\n"},
                                                                       {"b.IN", "2\n"},
                                                                       {"b.ans.txt", "5\n"},
                                                                       {"README", "hello"}}) {
        here.write("my tests/" + name, text);
    }
    const Outcome result =
        here.judge({"run", "my tests/", here.write("a.py", "print(2 * int(input()))"), "--format=json"});
    EXPECT_EQ(result["/problem"], "my tests");
    EXPECT_EQ(result.each_test("verdict"), "AC WA");
    EXPECT_EQ(result["/score"], "50");
}

TEST_F(JudgeRun, JunitStaysWellFormedWhateverIsPrinted) {
    const Outcome result =
        run_python("import sys\nsys.stdout.buffer.write(b'4' if input() == '2' else b']]><x>\\x1b\\xff\\0')",
                   {"--format", "junit"});
    pugi::xml_document document;
    ASSERT_TRUE(document.load_string(result.out.c_str())) << result;
    EXPECT_EQ(document.select_nodes("/testsuites/testsuite[@tests=3][@failures=2]/testcase").size(), 3U);
    EXPECT_THAT(document.select_node("//failure").node().text().get(), HasSubstr("]]><x><ESC><0xFF><NUL>"));
    EXPECT_THAT(run_python("(", {"--format", "junit"}).out, HasSubstr("<failure type=\"CE\""));
}

TEST_F(JudgeRun, BadInputExitsWith2AndSaysWhatToDo) {
    here.write("a.py", "print(2)");
    here.write("empty.py", "\n");
    here.write("essay.pdf", "%PDF");
    here.write("problems/typo.yaml", "name: x\nchecer: lines");
    here.write("problems/testless.yaml", "");
    fs::create_directory(here / "nothing");
    for (const auto& [arguments, message] :
         std::initializer_list<std::pair<std::vector<std::string>, std::string>>{
             {{"run", "p", "b.py"}, "b.py: there is no such file"},
             {{"run", "p", "empty.py"}, "empty.py: this file is empty"},
             {{"run", "p", "essay.pdf"}, "essay.pdf: found no source code in a known language"},
             {{"run", "p", "/dev/zero"}, "not a regular file"},
             {{"run", "p", "a.py", "--language", "pyhton"}, "did you mean 'python'?"},
             {{"run", "tpyo", "a.py"}, "did you mean 'typo'?"},
             {{"run", "typo", "a.py"}, "problems/typo.yaml:2: unknown key 'checer'; did you mean 'checker'?"},
             {{"run", "gone.yaml", "a.py"}, "gone.yaml: there is no such file"},
             {{"run", "testless", "a.py"}, "problems/testless.yaml: there are no tests"},
             {{"run", "nothing", "a.py"}, "nothing: there are no tests"},
             {{"run", "a.py", "p"}, "put the problem before the program"},
             {{"run", "p", "a.py", "--time", "-1"}, "--time: '-1' is negative"},
             {{"run", "p", "a.py", "--memory=9999GB"}, "--memory: '9999GB' is out of range"},
             {{"run", "p", "a.py", "--jobs", "0"}, "--jobs: '0' is not a whole number"},
             {{"run", "p", "a.py", "--format", "jsno"}, "did you mean 'json'?"},
             {{"run", "p", "a.py", "--tiem", "1"}, "did you mean '--time'?"},
             {{"run", "p", "my", "file.py"}, "'file.py' is one argument too many"},
             {{"run", "p"}, "SUBMISSION is required; see 'judge run --help'"},
             {{"rnu", "p", "a.py"}, "did you mean 'run'?"},
             {{}, "give a command"}}) {
        const Outcome result = here.judge(arguments);
        EXPECT_EQ(result.status, 2) << message;
        EXPECT_EQ(result.out, "");
        EXPECT_THAT(result.err, HasSubstr(message));
    }
}

}  // namespace
}  // namespace judge::test
