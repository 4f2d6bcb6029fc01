// What a beginner's usual mistakes are told, and what a lenient problem lets pass.
#include "tests/support/hosts.hpp"

namespace judge::test {
namespace {

struct Mistake {
    std::string name;
    std::string extension;
    std::string source;
    std::string outcome;             ///< The verdict and the diagnosis.
    std::vector<std::string> words;  ///< In what the student reads.
};

std::string in_java(const std::string& body) {
    return "import java.util.*;\npublic class Main { public static void main(String[] s) {\n" + body +
           "\n} }";
}

std::string in_c(const std::string& body, const std::string& type = "int") {
    return "#include <stdio.h>\n" + type + " main(void) { int a, b;\n" + body + "\n}";
}

const std::string reads_c = R"(scanf("%d %d", &a, &b); )";
const std::string sum_py = "print('Sum', int(input()) + int(input()))\n";

std::vector<Mistake> forgivable() {
    return {
        {"PromptInPython",
         ".py",
         "a = int(input('first '))\nprint('Sum', a + int(input(f'Number {a + 1}: ')))",
         "WA prompt",
         {"also prints text that asks for input"}},
        {"PromptInCpp",
         ".cpp",
         "#include <iostream>\nint main() { std::cout << \"Enter two numbers\" << std::endl; int a, b; "
         "std::cin >> a >> b; std::cout << \"Sum \" << a + b; }",
         "WA prompt",
         {}},
        {"PromptInC",
         ".c",
         in_c(
             R"(b = 0; for (int i = 1; i < 3; ++i) { printf("n%d? ", i); scanf("%d", &a); b += a; } printf("Sum %d\n", b);)"),
         "WA prompt",
         {}},
        {"PromptInJava",
         ".java",
         in_java(
             R"(Scanner in = new Scanner(System.in); System.out.println("Numbers:"); int a = in.nextInt(); System.out.println("Sum " + (a + in.nextInt()));)"),
         "WA prompt",
         {}},
        {"PromptsThatCount",
         ".py",
         "print('Sum', sum(int(input(f'{i}. say \"n\" {i}')) for i in (1, 2)))",
         "WA prompt",
         {}},
        {"PromptThroughAHelper",
         ".py",
         "def ask(text):\n    return int(input(text))\nprint('Sum', ask('A ') + ask('B '))",
         "WA prompt",
         {}},
        {"PromptAfterPrompt",
         ".c",
         in_c(R"(printf("Enter two\n"); printf("> "); )" + reads_c + R"(printf("Sum %d", a + b);)"),
         "WA prompt",
         {}},
        {"PromptInAnOldMacFile", ".py", "# Adds.\rinput('A: ')\rprint('Sum 3')\r", "WA prompt", {}},
        {"PressEnter",
         ".py",
         sum_py + "input('Press Enter')",
         "RE read-past-input",
         {"The answer was right", "past the end of the input at line 2 of my sum.py"}},
        {"ReturnOne",
         ".c",
         in_c(reads_c + R"(printf("Sum %d\n", a + b); return 1;)"),
         "RE crash-after-answer",
         {"The answer was right", "exit status 1"}},
        {"VoidMain",
         ".c",
         in_c(reads_c + R"(printf("Sum %d\n", a + b);)", "void"),
         "RE crash-after-answer",
         {"instead of 'void main'"}},
        {"Capitals", ".py", "print('SUM 3')", "WA letter-case", {"upper and lower case"}}};
}

std::vector<Mistake> others() {
    return {
        {"Nothing", ".py", "input()", "WA no-output", {"printed nothing"}},
        {"Decimals", ".py", "print('Sum', 3.0)", "WA number-format", {"expected '3' but found '3.0'"}},
        {"ALabelIsNoPrompt",
         ".py",
         "a = int(input())\nprint('Result:', 'Sum', a + int(input()))",
         "WA null",
         {}},
        {"ADebugLineIsNoPrompt", ".py", "print('starting')\n" + sum_py, "WA extra-output", {}},
        {"AComplaintIsNoPrompt", ".py", "print('Invalid input')\n" + sum_py, "WA extra-output", {}},
        {"ALabelBeforeAReadIsNoPrompt", ".py", "s = 'Sum 3'\nprint('Result = ' + s)\ninput()", "WA null", {}},
        {"ReadlineAtTheEnd",
         ".py",
         "import sys\nwhile True: int(sys.stdin.readline())",
         "RE read-past-input",
         {}},
        {"ACaughtException",
         ".py",
         "import traceback\ntry: 1 / 0\nexcept Exception: traceback.print_exc()\nexit(2)",
         "RE null",
         {"ended with exit status 2"}},
        {"APromptAndAWrongAnswer", ".py", "input('Enter: ')\nprint('Sum 4')", "WA null", {}},
        {"SplitOnOneValue",
         ".py",
         "a, b = input().split()",
         "RE null",
         {"line 1 of my sum.py", "2 lines with 1 value on each"}},
        {"TwoScanners",
         ".java",
         in_java("int a = new Scanner(System.in).nextInt();\nint b = new Scanner(System.in).nextInt();"),
         "RE read-past-input",
         {"line 4 of my sum.java", "Use only one Scanner"}},
        {"DivisionInPython",
         ".py",
         "def f():\n    return 1 // 0\nf()",
         "RE null",
         {"divided by zero at line 2 of my sum.py", "2 | return 1 // 0"}},
        {"IndexInJava",
         ".java",
         in_java("new ArrayList<Integer>().get(1);"),
         "RE null",
         {"out of range at line 3 of my sum.java", "IndexOutOfBoundsException"}},
        {"UndefinedInNode",
         ".js",
         "const a = [];\na[1].b;",
         "RE null",
         {"missing value (null or None) at line 2 of my sum.js"}},
        {"DivisionInC",
         ".c",
         in_c(reads_c + "\nprintf(\"%d\", b / (a - 1));"),
         "RE null",
         {"SIGFPE", "divided by zero at line 4 of my sum.c"}},
        {"ExceptionInCpp",
         ".cpp",
         "#include <vector>\nint main() {\n    return std::vector<int>().at(2);\n}",
         "RE null",
         {"out of range at line 3 of my sum.cpp", "std::out_of_range"}},
        {"ChecksNeverChangeTheVerdict",
         ".c",
         in_c("#ifndef __SANITIZE_ADDRESS__\n*(volatile int*)0 = 1;\n#endif\nputs(\"Sum 3\");"),
         "RE null",
         {"SIGSEGV", "Look for an index"}},
        {"Conio", ".c", "#include <conio.h>", "CE null", {"conio.h exists only on Windows"}},
        {"WindowsH", ".cpp", "#include <windows.h>", "CE null", {"windows.h exists only on Windows"}},
        {"ScanfS", ".c", in_c(R"(scanf_s("%d", &a);)"), "CE null", {"only in Visual Studio"}},
        {"CurlyInC", ".c", in_c("puts(“a”);"), "CE null", {"curly quotes"}},
        {"CurlyInCpp", ".cpp", "char c = ‘a’;", "CE null", {"curly quotes"}},
        {"CurlyInPython", ".py", "print(‘a’)", "CE null", {"curly quotes", "my sum.py"}},
        {"CurlyInJava",
         ".java",
         in_java("String a = “a”;"),
         "CE null",
         {"curly quotes", "| my sum.java:3: error"}},
        {"PythonTwo", ".py", "print 3", "CE null", {"Write print(x)"}},
        {"AnotherJudgesReadline",
         ".js",
         "const a = readline();",
         "RE null",
         {"line 1 of my sum.js", "readFileSync(0"}},
        {"TheFirstErrorLeads",
         ".c",
         in_c("int* p = 3;\nfirst = 1;\nsecond = 2;"),
         "CE null",
         {"\n\n  | my sum.c:4:1: error", "the 1 error after it"}}};
}

class Beginner : public ::testing::TestWithParam<Mistake> {
protected:
    [[nodiscard]] Outcome run_under(const std::string& spec) const {
        here.write_problem(spec, {{"1", {"1\n2\n", "Sum 3\n"}}});
        return here.run(here.write("sent/my sum" + GetParam().extension, GetParam().source));
    }

    Workspace here;
};

TEST_P(Beginner, IsToldTheCause) {
    const Outcome result = run_under("");
    EXPECT_EQ(result["/verdict"] + " " + result["/tests/0/diagnosis"], GetParam().outcome) << result;
    const std::string text = here.judge({"run", "p", "sent/my sum" + GetParam().extension}).out;
    for (const std::string& words : GetParam().words) {
        EXPECT_THAT(text, HasSubstr(words));
    }
}

INSTANTIATE_TEST_SUITE_P(Forgivable, Beginner, ::testing::ValuesIn(forgivable()), ByName());
INSTANTIATE_TEST_SUITE_P(Wrong, Beginner, ::testing::ValuesIn(others()), ByName());

class Forgiven : public Beginner {};

TEST_P(Forgiven, WhereTheSpecSaysSo) {
    const Outcome result = run_under("ignore: [prompts, letter-case, exit-status]");
    EXPECT_EQ(std::tuple(result["/verdict"], result["/score"]), std::tuple("AC", "100")) << result;
    EXPECT_THAT(result["/notes"], HasSubstr("this problem ignores these mistakes"));
}

INSTANTIATE_TEST_SUITE_P(MinorFaults, Forgiven, ::testing::ValuesIn(forgivable()), ByName());

class Leniency : public ::testing::Test {
protected:
    [[nodiscard]] Outcome run(const std::string& spec, const std::string& source) const {
        here.write_problem(spec, {{"sample/1", {"1\n", "found\n"}},
                                  {"secret/a/2", {"2\n", "not found\n"}},
                                  {"secret/a/3", {"3\n", "not found\n"}}});
        return here.run(here.write("sent/a.py", source));
    }

    Workspace here;
};

TEST_F(Leniency, NeverMakesAWrongAnswerRight) {
    const std::string all = "ignore: prompts, letter-case, exit-status";
    EXPECT_EQ(run(all, "input('not ')\nprint('found')").each_test("verdict"), "WA AC AC");
    EXPECT_EQ(run(all, "print('found')\nexit(3)").each_test("verdict"), "AC WA WA");
    EXPECT_EQ(run(all, "import os\nprint('found', flush=True)\nos.abort()")["/tests/0/verdict"], "RE");
    EXPECT_EQ(run(all, "input('N: ')\nprint('FOUND it')")["/tests/0/message"],
              "Line 1 differs: expected the end of the line but found a space.");
}

TEST_F(Leniency, EachMinorFaultIsItsOwnChoice) {
    EXPECT_EQ(run("ignore: prompts", "input('N: ')\nprint('FOUND')")["/tests/0/diagnosis"], "letter-case");
    EXPECT_EQ(run("ignore: letter-case", "input('N: ')\nprint('FOUND')")["/tests/0/diagnosis"], "prompt");
    EXPECT_THAT(run("ignore: [promts]", "").err, HasSubstr("did you mean 'prompts'?"));
}

TEST_F(Leniency, AnOutputThatMeansSomethingElseIsNoNearMiss) {
    here.write_problem("", {{"1", {"x\n", "up\n"}}, {"2", {"y\n", "UP\n"}}, {"3", {"z\n", "Down\n"}}});
    EXPECT_EQ(
        here.run(here.write("a.py", "print('down' if input() == 'z' else 'up')")).each_test("diagnosis"),
        "null null letter-case");
}

TEST_F(Leniency, OnlyTheAllowedLanguagesAreJudged) {
    const Outcome result = run("allowed_languages: [c, java]", "print('found')");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("does not allow Python 3; write your program in c or java"));
}

TEST_F(Leniency, AFailedTestGetsItsNearestHint) {
    const std::string hints = "hints: {secret/a/3: Three., a: The group., sample: Unseen.}";
    EXPECT_EQ(run(hints, "print('found')").each_test("hint"), "null The group. Three.");
    EXPECT_THAT(here.judge({"run", "p", "sent/a.py"}).out, HasSubstr("Hint: The group.\n"));
    EXPECT_THAT(run("hints: {secret/a/33: x}", "").err, HasSubstr("did you mean 'secret/a/3'?"));
}

class CrashOnHost : public OnHost<Host> {};

TEST_P(CrashOnHost, ASegmentationFaultGetsItsLine) {
    here.write_problem("limits: {memory: 64MB}", {{"1", {"100000000\n", ""}}});
    const Outcome result =
        here.run(here.write("sent/a.c",
                            "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n"
                            "    int n, *a = malloc(8);\n    scanf(\"%d\", &n);\n    return a[n];\n}"));
    EXPECT_EQ(result["/verdict"] + result["/tests/0/crash"], R"(RE{"file":"a.c","line":6})") << result;
}

INSTANTIATE_TEST_SUITE_P(Feedback, CrashOnHost, ::testing::ValuesIn(every_level()), ByName());

TEST(Layout, IsDescribedWhenOneLineHoldsAllValues) {
    const Workspace here;
    here.write_problem("", {{"1", {"1 2\n", "Sum 3\n"}}});
    EXPECT_THAT(here.run(here.write("a.py", sum_py))["/tests/0/message"],
                HasSubstr("This input has 1 line with 2 values"));
}

}  // namespace
}  // namespace judge::test
