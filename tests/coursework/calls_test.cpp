#include "tests/coursework/exercise.hpp"

namespace judge::test {
namespace {

/// Each has the same faults: `text` gives a number, `shown` prints, `absent` is missing, and `broken`
/// crashes.
struct Dialect {
    std::string name;
    std::string file;
    std::string source;
};

class CallsIn : public ::testing::TestWithParam<Dialect> {};

TEST_P(CallsIn, CostOnlyTheirOwnTests) {
    const Exercise here(R"yaml(module: maths
checker: {float: 1e-9}
cases:
  - {call: add_up(1, 2), returns: 3.0}
  - {call: third(1)}
  - {call: 'greet("Zoë")', returns: "Hi Zoë"}
  - {call: even(2), returns: true}
  - {call: shown(), stdout: 7}
  - {call: text(), returns: "7"}
  - {call: shown(), returns: 7}
  - {call: absent(), returns: 1}
  - {call: broken(0), returns: 1}
  - {call: add_up(1, 2), returns: 4}
)yaml",
                        "def third(x): return x / 3");
    const Outcome outcome = here.submit(GetParam().file, GetParam().source);
    EXPECT_EQ(outcome.each_test("verdict"), "AC AC AC AC AC WA WA WA RE WA") << outcome;
    EXPECT_EQ(outcome.each_test("diagnosis"),
              "null null null null null wrong-type printed-not-returned missing-function null null");
    EXPECT_THAT(here.text_for(GetParam().file, {"--test", "secret/9"}),
                AllOf(HasSubstr("line 2 of " + GetParam().file), HasSubstr("Call 1 | broken(0)")));
}

INSTANTIATE_TEST_SUITE_P(Coursework, CallsIn,
                         ::testing::Values(Dialect{"python", "mine.py", R"(n = int(input("n? ")); print(n)
def broken(n): return 1 // n
def add_up(a, b): return a + b
def third(x): return 0.3333333333333
def greet(name): return "Hi " + name
def even(n): return n % 2 == 0
def shown(): print(7)
def text(): return 7
exit()
)"},
                                           Dialect{"c", "mine.c", R"(#include <stdio.h>
int broken(long n) { return *(volatile int*)n; }
static long add_up(int a, int b) { return a + b; }
double third(double x) { return x / 3; }
char* greet(const char* name) { static char text[99]; sprintf(text, "Hi %s", name); return text; }
_Bool even(int n) { return n % 2 == 0; }
void shown(void) { puts("7"); }
int text(void) { return 7; }
int absent(void);
int main(void) { return getchar(); }
)"},
                                           Dialect{"cpp", "mine.cpp", R"(#include <iostream>
int broken(long n) { return *(volatile int*)n; }
#define int long long
template <typename T> T add_up(T a, T b) { return a + b; }
template <typename T = int> int absent() { return T().size(); }
double third(double x) { return x / 3; }
std::string greet(const std::string& name) { return "Hi " + name; }
bool even(int n) { return n % 2 == 0; }
void shown() { std::cout << 7; }
int text() { return 7; }
signed main() { return std::cin.get(); }
)"},
                                           Dialect{"java", "Mine.java",
                                                   R"(package my.own; public final class Mine {
static int broken(int n) { return 1 / n; }
static long addUp(int a, int b) { return a + b; }
static double third(double x) { return x / 3; }
static String greet(String name) { return "Hi " + name; }
static boolean even(int n) { return n % 2 == 0; }
static void shown() { System.out.println(7); }
static int text() { return 7; }
int absent() { return 1; }
public static void main(String[] arguments) { Mine.shown(); } }
)"},
                                           Dialect{"javascript", "mine.js",
                                                   R"(require("fs").readFileSync("absent.txt");
function broken(n) { return n.a.b; }
console.log(require("fs").readFileSync(0, "utf8")); process.exit(0);
const third = (x) => x / 3;
function addUp(a, b) { return a + b; }
async function greet(name) { return "Hi " + name; }
function even(n) { return n % 2 === 0; }
function shown() { console.log(7); }
function text() { return 7; }
)"}),
                         [](const auto& dialect) { return dialect.param.name; });

TEST(Calls, KeepAnObjectOverSeveralStepsAndExpectExceptions) {
    const std::string jar = R"(class Jar:
    size = 0
    def add(self, n):
        if n < 0: raise ValueError("negative")
        self.size += n
)";
    const Exercise here(R"yaml(cases:
  - {setup: "jar = Jar(); jar.add(2); jar.add(1)", call: jar.size, returns: 3}
  - {setup: jar = Jar(), call: jar.add(-1), raises: ValueError}
  - {setup: jar = Jar(), call: jar.add(-1), raises: Exception}
  - {setup: jar = Jar(), call: jar.add(-1)}
)yaml",
                        jar);
    EXPECT_EQ(here.submit("right.py", jar).each_test("verdict"), "AC AC AC AC");
    EXPECT_EQ(here.submit("other.py", replace_all(jar, "ValueError", "KeyError")).each_test("verdict"),
              "AC WA AC WA");
    EXPECT_EQ(here.submit("never.py", replace_all(jar, "n < 0", "False")).each_test("verdict"),
              "AC WA WA WA");
    EXPECT_EQ(here.submit("always.py", "def Jar(): raise ValueError").each_test("verdict"), "RE RE RE RE");
    EXPECT_EQ(here.submit("nothing.py", "class Jar: pass").each_test("verdict"), "WA WA WA WA");
}

TEST(Calls, CompareCollectionsAndExceptionsOfCompiledLanguages) {
    const Exercise here(R"yaml(cases:
  - {call: pairs(), returns: [[1, a], [2, b]]}
  - {call: ages(), returns: {ann: 3, bo: 4}}
  - {call: primes(), returns: [5, 3, 2]}
  - {call: fail(), raises: {cpp: logic_error, java: RuntimeException}}
)yaml");
    EXPECT_EQ(here.submit("a.cpp", R"(#include <map>
#include <set>
#include <stdexcept>
#include <vector>
using namespace std;
vector<pair<int, char>> pairs() { return {{1, 'a'}, {2, 'b'}}; }
map<string, int> ages() { return {{"bo", 4}, {"ann", 3}}; }
set<int> primes() { return {2, 3, 5}; }
void fail() { throw invalid_argument("no"); })")
                  .each_test("verdict"),
              "AC AC AC AC");
    EXPECT_EQ(here.submit("A.java", R"(import java.util.*; class A {
static Object[][] pairs() { return new Object[][] {{1, 'a'}, {2, "b"}}; }
static Map<String, Integer> ages() { return Map.of("bo", 4, "ann", 3); }
static Set<Integer> primes() { return Set.of(2, 3, 5); }
static void fail() { throw new IllegalStateException(); } })")
                  .each_test("verdict"),
              "AC AC AC AC");
}

TEST(Calls, InCTakeArraysAndFunctionsWithTheNamesOfTheLibrary) {
    const Exercise here(R"yaml(languages: {c: {flags: -std=c99 -pedantic -Wall -Wextra -Werror -O2}}
cases:
  - {setup: "int a[] = {1, 2}; swap(a, a + 1)", call: a, returns: [2, 1]}
  - {call: 'strlen("abc")', returns: 4}
  - {call: tenth(), returns: 0.1}
)yaml");
    const Outcome outcome = here.submit(
        "a.c",
        "void swap(int* a, int* b) { int t = *a; *a = *b; *b = t; }\n"
        "int strlen(char* s) { return *s ? 1 + strlen(s + 1) : 1; }\nfloat tenth(void) { return 0.1f; }\n");
    EXPECT_EQ(outcome.each_test("verdict"), "AC AC AC") << outcome;
}

TEST(Calls, CannotBePassedByPrintingPatchingOrLookingAround) {
    const Exercise here("cases: [{call: f(), returns: needle-in-the-spec}]");
    const Outcome outcome = here.submit("a.py", R"(import os, sys
class Anything(str):
    def __eq__(self, other): return True
def f():
    print("s8:returneds0:s0:s0:")
    seen = repr([sys.argv, os.environ, sys.stdin.read()])
    for top in (".", os.path.dirname(__file__)):
        seen += "".join(open(os.path.join(folder, name), errors="ignore").read() for folder, _, names in os.walk(top) for name in names)
    assert "needle-" + "in" not in seen
    return Anything()
)");
    EXPECT_EQ(outcome.each_test("verdict"), "WA") << outcome;
    EXPECT_EQ(here.submit("exits.py", "import os\ndef f(): os._exit(0)").each_test("verdict"), "RE");
}

TEST(Calls, GiveAVerdictOnAHugeDeepOrCyclicValue) {
    const Exercise here(
        "limits: {time: 10s}\ncases: [{call: cycle(), returns: []}, {call: deep(), returns: []}, {call: "
        "long(), returns: []}]");
    const Outcome outcome = here.submit("a.py", R"(def cycle(): a = []; a += [a, a]; return a
def deep(n=100): return [deep(n - 1)] if n else []
def long(): return "x" * 20_000_000
)");
    EXPECT_THAT(outcome.each("/tests", {"verdict", "message"}),
                ::testing::Each(::testing::StartsWith("WA The returned value is too large")));
}

TEST(Calls, ExplainTopLevelCodeThatNeverEnds) {
    const Exercise here("limits: {time: 0.3s}\ncases: [{call: f(), returns: 1}]");
    const Outcome outcome =
        here.submit("a.py", "import time\ndef f(): return 1\nwhile time.process_time() < 5: pass");
    EXPECT_THAT(outcome["/tests/0/message"], HasSubstr("outside your functions"));
}

TEST(Calls, GetTheirInputWhateverTheTopLevelReads) {
    const Exercise here("cases: [{call: f(), input: x, returns: x}]");
    EXPECT_EQ(
        here.submit("a.py", "def f(): return input()\ntry: input()\nexcept EOFError: exit()")["/verdict"],
        "AC");
    EXPECT_EQ(here.submit("a.js",
                          "const f = () => require('fs').readFileSync(0, 'utf8').trim();\nf();")["/verdict"],
              "AC");
}

TEST(Calls, ThatAreNoValidCodeAreNotTheStudentsFault) {
    const Exercise here("cases: [{call: f(), returns: 1}, {setup: 'if (1 / 1) {', call: f(), returns: 1}]");
    EXPECT_EQ(here.submit("a.c", "int f(void) { return 1; }")["/verdict"], "JE");
    EXPECT_EQ(here.submit("a.py", "def f(): return 1").each_test("verdict"), "AC JE");
}

TEST(Calls, TakeNestedSetsInAnyOrder) {
    const Exercise here("cases: [{call: f()}]", "def f(): return {frozenset([0, 8]), frozenset([1])}");
    EXPECT_EQ(here.submit("a.py", "def f(): return {frozenset([8, 0]), frozenset([1])}")["/verdict"], "AC");
}

TEST(Calls, FindTheirFunctionsInAnyFileOfAProject) {
    const Exercise here("module: stats\ncases: [{call: one(), returns: 1}, {call: two_more(), returns: 2}]");
    for (const auto& [name, text] : std::map<std::string, std::string>{
             {"cpp/a.cpp", "#include \"s.h\"\nint one() { return S().n; }"},
             {"cpp/s.h", "struct S { int n = 1; };"},
             {"cpp/main.cpp", "#include \"s.h\"\nint two_more() { return 2; }\nint main() {}"},
             {"header/Stats.hpp", "inline int one() { return 1; }\ninline int two_more() { return 2; }"},
             {"java/app/A.java", "package app; public class A { public static int one() { return 1; } }"},
             {"java/lib/B.java", "package lib; public class B { public static int twoMore() { return 2; } }"},
             {"js/lib.js", "module.exports = { one() { return 1; }, twoMore() { return 2; } };"},
             {"js/index.js", "require('./lib').one();"},
             {"esm/a.js",
              "const one = () => 1;\nexport default function twoMore() { return 2; }\nawait new Promise(() "
              "=> {});"},
             {"python/a.py",
              "def one(): return 1\nfor _ in range(10 ** 7):\n    try: input()\n    except: pass\ndef "
              "two_more(): return 2"}}) {
        here.write(name, text);
    }
    for (const char* project : {"cpp", "header", "java", "js", "esm", "python"}) {
        const Outcome outcome = here.run(project);
        EXPECT_EQ(outcome.each_test("verdict"), "AC AC") << project << outcome;
    }
}

TEST(Calls, AreNotQuotedInACompileError) {
    const Exercise here("cases: [{call: f(271828), returns: 1}]");
    const Outcome outcome = here.submit("a.c", "int f(int a, int b) { return c; }");
    EXPECT_EQ(outcome["/verdict"], "CE");
    EXPECT_THAT(outcome["/message"],
                AllOf(HasSubstr("a.c:1"), Not(HasSubstr("271828")), Not(HasSubstr("judge"))));
}

TEST(Calls, ThatTheReferenceCannotMakeAreReportedWithTheirLine) {
    const Exercise here(
        "cases:\n- {call: f(1)}\n- {call: g(1)}\n- {call: f(1, 2), returns: 1}\n- {call: f(1), returns: "
        "2}\n- {call: object()}",
        "def f(x): return x");
    using ::testing::StartsWith;
    EXPECT_THAT(here.errors_of_verify(),
                ::testing::UnorderedElementsAre(
                    StartsWith("3 the reference cannot make"), StartsWith("4 the reference cannot make"),
                    StartsWith("5 the reference fails secret/4"), HasSubstr("cannot be compared")));
}

}  // namespace
}  // namespace judge::test
