#include "judge/harness/framework.hpp"
#include "tests/coursework/exercise.hpp"

namespace judge::test {
namespace {

/// Six tests call f(1) to f(6), and expect the same number back. The faulty f hangs on 2, exits with 0 on 3,
/// crashes on 4, and is wrong on 5.
struct Suite {
    std::string name;
    std::string file;
    std::string head;
    std::string each;  ///< With @ for the number.
    std::string tail;
    std::string first_name;
};

const std::map<std::string, std::pair<std::string, std::string>> right_and_faulty = {
    {"py", {"def f(n): return n\n", R"(import os, time
def f(n):
    if n == 2: time.sleep(30)
    if n == 3: print("OK"); os._exit(0)
    if n == 4: os.abort()
    return 0 if n == 5 else n
)"}},
    {"java",
     {"class Unit { static int f(int n) { return n; } }",
      R"(package org.example; public class Mine { static int f(int n) {
    if (n == 2) java.util.concurrent.locks.LockSupport.parkNanos(30_000_000_000L);
    if (n == 3) { System.out.println("OK"); System.exit(0); }
    if (n == 4) throw new IllegalStateException();
    return n == 5 ? 0 : n; } }
)"}},
    {"cpp", {"int f(int n) { return n; }", R"(#include <cstdio>
#include <cstdlib>
#include <unistd.h>
int f(int n) {
    if (n == 2) sleep(30);
    if (n == 3) { puts("OK"); exit(0); }
    if (n == 4) abort();
    return n == 5 ? 0 : n; }
int main() { return 0; }
)"}}};

class UnitTestsOf : public ::testing::TestWithParam<Suite> {};

TEST_P(UnitTestsOf, AreScoredOneByOneWhateverTheOthersDo) {
    const Suite& suite = GetParam();
    const std::string extension = suite.file.substr(suite.file.find('.') + 1);
    const auto& [right, faulty] = right_and_faulty.at(extension);
    const Exercise here("limits: {time: 0.2s, wall: 0.5s}\nunit_tests: " + suite.file, right, extension);
    std::string tests = suite.head;
    for (int number = 1; number <= 6; ++number) {
        tests += replace_all(suite.each, "@", std::to_string(number)) + "\n";
    }
    here.write("problems/" + suite.file, replace_all(tests + suite.tail, "%", "@"));
    const Outcome outcome = here.submit("Mine." + extension, faulty);
    EXPECT_EQ(outcome.each_test("verdict"), "AC TLE RE RE WA AC") << outcome;
    EXPECT_EQ(outcome["/tests/0/name"], "secret/" + suite.first_name);
    EXPECT_NEAR(outcome.number("/score"), 100.0 / 3, 1e-3);
}

INSTANTIATE_TEST_SUITE_P(
    Coursework, UnitTestsOf,
    ::testing::Values(
        Suite{"pytest", "test_unit.py", "from unit import f\n", "def test_@(): assert f(@) == @", "",
              "test_1"},
        Suite{"unittest", "unit_test.py", "import unittest, unit\nclass T(unittest.TestCase):\n",
              "    def test_@(self): self.assertEqual(unit.f(@), @)", "unittest.main()", "T.test_1"},
        Suite{"doctest", "unit.py", "", "def t@():\n    '''\n    >>> f(@)\n    @\n    '''", "", "t1"},
        Suite{"junit4", "UnitTest.java", "import org.junit.*; public class UnitTest {\n",
              "%Test public void t@() { Assert.assertEquals(@, Unit.f(@)); }", "}", "UnitTest.t1"},
        Suite{"junit5", "UnitTest.java", "import org.junit.jupiter.api.*; class UnitTest {\n",
              "%Test void t@() { Assertions.assertEquals(@, Unit.f(@)); }", "}", "UnitTest.t1"},
        Suite{"googletest", "unit_test.cpp", "#include <gtest/gtest.h>\n#include \"unit.h\"\n",
              "TEST(T, t@) { EXPECT_EQ(f(@), @); }", "", "T.t1"},
        Suite{"catch2", "unit_test.cpp",
              "#define CATCH_CONFIG_MAIN\n#include \"lib/catch.hpp\"\nint f(int);\n",
              "TEST_CASE(\"-f, [of] @\") { REQUIRE(f(@) == @); }", "", "-f, [of] 1"}),
    [](const auto& suite) { return suite.param.name; });

class UnitTests : public ::testing::Test {
protected:
    UnitTests() {
        here.write("problems/test_maths.py", R"(import pytest
from maths import one, two
def test_one():
    assert one() == 1
@pytest.mark.parametrize("n", [1, 2])
def test_two(n):
    assert two(n) == 2 * n
@pytest.mark.skip
def test_later(): pass
)");
    }

    static constexpr const char* right = "def one(): return 1\ndef two(n): return 2 * n\n";
    Exercise here{"unit_tests: test_maths.py", right};
};

TEST_F(UnitTests, LeaveOutWhatTheReferenceSkipsAndSaySo) {
    const Outcome outcome = here.submit("a.py", right);
    EXPECT_EQ(outcome.each_test("name"), "secret/test_one secret/test_two[1] secret/test_two[2]");
    EXPECT_EQ(outcome["/verdict"], "AC");
    EXPECT_THAT(outcome.err, HasSubstr("test_maths.py:9: 1 test is left out"));
}

TEST_F(UnitTests, GiveNothingForSkippingExitingOrBringingOwnTests) {
    EXPECT_EQ(here.submit("skips.py",
                          "import pytest\ndef one(): pytest.skip()\ndef two(n): pytest.xfail()")["/score"],
              "0");
    EXPECT_EQ(here.submit("exits.py", "import os; print('3 passed', flush=True); os._exit(0)")["/score"],
              "0");
    here.write("own/maths.py", "def one(): return 0\ndef two(n): return 0");
    here.write("own/test_maths.py", "def test_one(): pass");
    here.write("own/conftest.py", "def pytest_pyfunc_call(): return True");
    here.write("own/pytest.py", "raise SystemExit");
    EXPECT_EQ(here.run("own").each_test("verdict"), "WA WA WA");
}

TEST_F(UnitTests, LoseOnlyTheTestsOfAMissingFunction) {
    EXPECT_THAT(here.submit("a.py", "def one(): return 1").each("/tests", {"verdict", "diagnosis"}),
                ElementsAre("AC null", "WA missing-function", "WA missing-function"));
}

TEST_F(UnitTests, ShowTheLineThatFailedAndCanBeRepeated) {
    here.write("work/a.py", "def one(): return 5\ndef two(n): return 2 * n");
    EXPECT_THAT(here.text_for("a.py", {"--test", "secret/test_one"}),
                AllOf(HasSubstr("test_maths.py 4 | assert one() == 1"), HasSubstr("assert 5 == 1"),
                      HasSubstr("Passed 0 of 1 test")));
}

TEST_F(UnitTests, CanGetPointsAndATitleFromACase) {
    here.write("problems/p.yaml",
               "unit_tests: test_maths.py\ncases: [{unit_test: test_one, points: 80, title: The first}]");
    const Outcome outcome = here.submit("a.py", "def one(): return 1");
    EXPECT_EQ(std::tuple(outcome["/score"], outcome["/tests/0/title"], outcome.each_test("verdict")),
              std::tuple("80", "The first", "AC WA WA"));
    here.write("problems/p.yaml", "unit_tests: test_maths.py\ncases: [{unit_test: test_on}]");
    EXPECT_THAT(here.errors_of_verify(),
                ElementsAre(AllOf(::testing::StartsWith("2 "), HasSubstr("did you mean 'test_one'"))));
}

TEST_F(UnitTests, CanAllStateTheirPoints) {
    here.write("problems/p.yaml",
               "unit_tests: test_maths.py\ncases: [{unit_test: test_one, points: 60}, "
               "{unit_test: 'test_two[1]', points: 20}, {unit_test: 'test_two[2]', points: 20}]");
    EXPECT_EQ(here.submit("a.py", "def one(): return 1")["/score"], "60");
}

TEST_F(UnitTests, KeepSecretParametersOutOfTheirTitles) {
    here.write("problems/test_maths.py",
               replace_all(here.read("problems/test_maths.py"), "[1, 2]", "[77, 88]"));
    EXPECT_EQ(here.submit("a.py", right).each_test("title"), "test_one test_two[1] test_two[2]");
}

TEST_F(UnitTests, ThatTheReferenceFailsAreReportedWithTheirLine) {
    here.write("reference/p/solution.py", "def one(): return 0\ndef two(n): return 2 * n");
    EXPECT_THAT(here.errors_of_verify(),
                ElementsAre(::testing::StartsWith("4 the reference fails test_one")));
    const Outcome outcome = here.submit("a.py", right);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("test_maths.py:4: the reference fails test_one"));
}

TEST_F(UnitTests, ThatNeedAMissingLibraryAreAJudgeError) {
    here.write("problems/test_maths.py", "import absent_library, maths\ndef test_one(): pass");
    const Outcome outcome = here.submit("a.py", right);
    EXPECT_EQ(outcome["/verdict"], "JE");
    EXPECT_THAT(outcome["/message"], HasSubstr("python3-absent_library"));
}

TEST(Frameworks, ThatAreMissingNameTheirPackage) {
    Framework junit = framework_of({.name = "ATest.java", .contents = "import org.junit.jupiter.api.Test;"});
    EXPECT_NO_THROW(require_installed(junit));
    junit.needs.emplace_back("/usr/share/java/absent.jar");
    EXPECT_THAT([&] { require_installed(junit); },
                ::testing::ThrowsMessage<HostError>(HasSubstr("apt install junit5")));
}

TEST(UnitTestsInCpp, LeaveAProgramThatDoesNotLinkWithNothing) {
    const Exercise here("unit_tests: t.cpp\ncases: [{stdout: ''}, {unit_test: T.f}]");
    here.write("problems/t.cpp", "#include <gtest/gtest.h>\nint f();\nTEST(T, f) { EXPECT_EQ(f(), 1); }");
    EXPECT_EQ(here.submit("a.cpp", "int g() { return 1; }")["/score"], "0");
}

TEST(UnitTestsInJava, RunEachParameterByItselfAndKeepTheirTextOutOfACompileError) {
    const Exercise here("unit_tests: UnitTest.java", right_and_faulty.at("java").first, "java");
    here.write("problems/UnitTest.java",
               R"(import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*;
class UnitTest { @ParameterizedTest @ValueSource(ints = {1, 3, 6})
void same(int n) { org.junit.jupiter.api.Assertions.assertEquals(n, Unit.f(n)); } })");
    const Outcome outcome = here.submit("Mine.java", right_and_faulty.at("java").second);
    EXPECT_THAT(
        outcome.each("/tests", {"name", "verdict"}),
        ElementsAre("secret/UnitTest.same[1] AC", "secret/UnitTest.same[2] RE", "secret/UnitTest.same[3] AC"))
        << outcome;
    const Outcome lacking = here.submit("Unit.java", "class Unit {}");
    EXPECT_EQ(std::tuple(lacking["/message"], lacking["/tests/0/diagnosis"]),
              std::tuple("", "missing-function"));
}

}  // namespace
}  // namespace judge::test
