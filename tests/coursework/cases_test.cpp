#include "judge/formats/spec.hpp"
#include "judge/languages/language.hpp"
#include "judge/model/scoring.hpp"
#include "tests/coursework/exercise.hpp"

namespace judge::test {
namespace {

using ::testing::StartsWith;

constexpr const char* copier = R"(import sys
if len(sys.argv) != 3:
    sys.exit("Too few arguments")
open(sys.argv[2], "w").write(open(sys.argv[1]).read().upper())
print("done", input())
)";

Problem loaded(const Exercise& exercise) {
    return load_spec(exercise / "problems/p.yaml", LanguageTable().known());
}

TEST(Cases, CheckOnlyWhatTheyNameAndTheExitStatus) {
    const Exercise here(R"yaml(cases:
  - {args: [], exit: 1, stderr: {matches: "^Too (few|many)"}}
  - {args: [a], exit: nonzero}
  - {args: [a, b], input: x, files: {a: "hi\n"}, writes: {b: "HI\n"}}
  - {args: [a, b], input: x y, files: {a: ""}, stdout: {contains: [done, x y]}}
  - {args: [in/a, b], input: x, files: {in/a: ""}, stdout: done x, stderr: ""}
)yaml");
    EXPECT_EQ(here.submit("right.py", copier).each_test("verdict"), "AC AC AC AC AC");
    EXPECT_EQ(here.submit("idle.py", "pass").each_test("verdict"), "WA WA WA WA WA");
    EXPECT_EQ(here.submit("fails.py", std::string(copier) + "sys.exit(4)").each_test("verdict"),
              "AC AC RE RE RE");
    EXPECT_EQ(here.submit("killed.py", "import os; os.abort()").each_test("verdict"), "RE RE RE RE RE");
    EXPECT_EQ(here.submit("lower.py", replace_all(copier, ".upper()", "")).each_test("verdict"),
              "AC AC WA AC AC");
    EXPECT_THAT(here.text_for("lower.py"),
                AllOf(HasSubstr("The file b is wrong"), HasSubstr("Command line python3 lower.py a b"),
                      HasSubstr("The given file a 1 | hi"), HasSubstr("Expected b 1 | HI")));
}

TEST(Cases, WithoutAResultExpectWhatTheReferenceDoes) {
    const Exercise here("cases:\n  - {args: [a]}\n  - {args: [a, b], input: x, files: {a: hi}}", copier);
    EXPECT_EQ(here.submit("right.py", copier).each_test("verdict"), "AC AC");
    EXPECT_EQ(here.submit("status.py", replace_all(copier, "sys.exit(\"Too few arguments\")", "sys.exit(0)"))
                  .each_test("verdict"),
              "WA AC");
    EXPECT_EQ(here.submit("crash.py", "prnt()").each_test("verdict"), "RE RE");
    EXPECT_EQ(here.submit("file.py", replace_all(copier, ".upper()", "")).each_test("verdict"), "AC WA");
    EXPECT_EQ(here.submit("output.py", replace_all(copier, "done", "ok")).each_test("verdict"), "AC WA");
}

TEST(Cases, NeverExpectACrashOfTheReference) {
    const Exercise here("cases:\n  - {input: 1}\n  - {input: 0}", "print(1 / int(input()))");
    const Outcome outcome = here.submit("a.py", "print(1 / int(input()))");
    EXPECT_EQ(outcome.each_test("verdict"), "AC JE");
    EXPECT_THAT(outcome["/message"], HasSubstr("p.yaml:3: the reference exited with status 1"));
    EXPECT_THAT(here.errors_of_verify(), ElementsAre(StartsWith("3 the reference exited")));
}

TEST(Cases, CanLieBesideATestOnDisk) {
    const Workspace here;
    here.write("t/1.in", "");
    here.write("t/1.ans", "7\n");
    here.write("t/1.yaml", "args: [data.in]\r\ntitle: Reads a file\r\ndescription: for another judge\r\n");
    here.write("t/1.files/data.in", "7\n");
    here.write("t/2.yaml", "args: []\nexit: nonzero");
    here.write("t/notes.yaml", "author: me");
    const Outcome outcome = here.judge(
        {"run", "t", here.write("a.py", "import sys; print(open(sys.argv[1]).read())"), "--format", "json"});
    EXPECT_THAT(outcome.each("/tests", {"name", "title", "verdict"}),
                ElementsAre("1 Reads a file AC", "2 null AC"))
        << outcome;
    here.write("t/1.yaml", "argz: [data.in]");
    EXPECT_THAT(here.judge({"run", "t", "a.py"}).err,
                HasSubstr("1.yaml:1: unknown key 'argz'; did you mean 'args'"));
}

TEST(CaseSpec, TellsCasesOnDiskFromOtherYaml) {
    const Exercise here("tests: .", "print(1)");
    here.write("problems/p.in", "");
    here.write("problems/1.in", "");
    here.write("problems/1.yaml", "title: From elsewhere\nauthor: A sample");
    here.write("problems/generator.yaml", "args: [1]");
    here.write("problems/secret/alone.yaml", "input: hello");
    std::vector<std::string> tests;
    for (const judge::Test& test : loaded(here).tests) {
        tests.push_back(test.name + (test.is_plain() ? "" : " case"));
    }
    EXPECT_THAT(tests, ElementsAre("1", "p", "secret/alone case"));
    here.write("problems/secret/alone.yaml", "input: [");
    EXPECT_THROW(loaded(here), InputError);
}

TEST(Cases, CanNameFilesInPlaceOfStandardInputAndOutput) {
    const std::string right = "open('sum.out', 'w').write(str(sum(map(int, open('sum.in')))))";
    const Exercise here("input_file: sum.in\noutput_file: sum.out\ncases: [{input: \"1\\n2\"}]", right);
    here.write("testcases/p/secret/a.in", "4\n5\n");
    EXPECT_EQ(here.submit("right.py", right + "\nprint('debugging')").each_test("verdict"), "AC AC");
    EXPECT_EQ(here.submit("prints.py", "print(sum(map(int, open('sum.in'))))").each_test("verdict"), "WA WA");
    EXPECT_THAT(here.text_for("prints.py"), HasSubstr("did not write the file sum.out"));
}

TEST(Cases, ReadBackOnlyRegularFilesOfABoundedSize) {
    const Exercise here("limits: {output: 1KB}\ncases: [{files: {given: x}, writes: {out: x}}]");
    EXPECT_EQ(here.submit("link.py", "import os; os.symlink('given', 'out')").each_test("verdict"), "WA");
    EXPECT_EQ(here.submit("folder.py", "import os; os.mkdir('out')").each_test("verdict"), "WA");
    EXPECT_EQ(here.submit("huge.py", "open('out', 'w').write('x' * 30_000_000)").each_test("verdict"), "OLE");
}

TEST(Cases, GoOnAfterOthersHang) {
    const Exercise here(
        "limits: {time: 0.2s}\ncases: [{input: 1, stdout: 1}, {input: 1, stdout: 1}, {input: 1, stdout: 1}, "
        "{input: 1, stdout: 1}, {input: 0, stdout: 0}]");
    EXPECT_EQ(here.submit("a.c",
                          "#include <stdio.h>\n#include <time.h>\nint main() { int n = getchar() - '0'; "
                          "while (n && clock() < 5 * CLOCKS_PER_SEC); puts(\"0\"); }")
                  .each_test("verdict"),
              "TLE TLE TLE TLE AC");
}

TEST(CaseSpec, SharesWhatTheStatedPointsLeave) {
    const auto points_in = [](const std::string& spec) {
        const Problem problem = loaded(Exercise(spec));
        std::vector<double> points;
        for (const Group& group : problem.groups) {
            for (const std::size_t test : group.tests) {
                points.push_back(points_of_test(group, test));
            }
        }
        points.push_back(max_score(problem));
        return points;
    };
    EXPECT_THAT(points_in("cases: [{exit: 0, points: 40}, {exit: 0}, {exit: 0}, {test: sample/1, exit: 0}]"),
                ElementsAre(0, 40, 30, 30, 100));
    EXPECT_THAT(points_in("cases: [{exit: 0, points: 3}, {exit: 0, points: '1,5'}]"),
                ElementsAre(3, 1.5, 4.5));
    EXPECT_THAT(points_in("groups: {secret: {points: 10}}\ncases: [{exit: 0, points: 4}, {exit: 0}]"),
                ElementsAre(4, 6, 10));
}

TEST(CaseSpec, KeepsTheCommasOfACallBetweenBraces) {
    const Problem problem =
        loaded(Exercise("cases:\n- {call: f(1, 2,x,  g(y, y)), returns: null}\n- {input: 1, 2, stdout: 3}"));
    EXPECT_EQ(problem.tests[0].stimulus.call.expression, "f(1, 2,x,  g(y, y))");
    EXPECT_EQ(problem.tests[0].expected.at(0).subject, ExpectedResult::Subject::value);
    EXPECT_EQ(problem.tests[1].stimulus.input, "1, 2\n");
}

TEST(CaseSpec, ReportsEachFaultWithItsLine) {
    for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
             {"{input: 1, stdot: 2}", "did you mean 'stdout'"},
             {"{call: f(), returns: 1, raises: E}", "contradict"},
             {"{call: f(), args: [1], returns: 1}", "contradict"},
             {"{call: 'f((1)', returns: 1}", "brackets"},
             {"{call: f(), returns: {[1]: a}}", "a key must be"},
             {"{returns: 1}", "needs a 'call'"},
             {"{stdout: {matches: '(a'}}", "not a valid pattern"},
             {"{stdout: {contains: ''}}", "empty"},
             {"{files: {../x: a}, exit: 0}", "inside the working folder"},
             {"{files: {/etc/x: a}, exit: 0}", "inside the working folder"},
             {"{writes: {a/../../x: a}}", "inside the working folder"},
             {"{files: [nowhere.txt], exit: 0}", "does not exist"},
             {"{exit: 256}", "0 to 255"},
             {"{args: a 'b c', exit: 0}", "write a list"},
             {"{test: ../x, exit: 0}", "cannot be called"},
             {"{test: first, exit: 0}", "rename"},
             {"{call: f(), raises: Value Error}", "name of an exception"},
             {"{unit_test: a}", "'unit_tests'"},
             {"{exit: 0, points: 100}", "leave nothing"},
             {"{input: 1}", "no reference"}}) {
        try {
            loaded(Exercise("cases:\n  - {test: first, exit: 0}\n  - " + text));
            ADD_FAILURE() << text;
        } catch (const InputError& error) {
            EXPECT_EQ(error.diagnostics().front().line, 3) << error.what();
            EXPECT_THAT(error.what(), HasSubstr(words));
        }
    }
}

}  // namespace
}  // namespace judge::test
