"""Calls beside plain tests, and unit tests beside their framework alone."""

from __future__ import annotations

import itertools
from pathlib import Path

from benchmarks.measuring import JUDGE, doubling_problem, medians, one_more, row, run, seconds, tools, write

# Each is both a program and a module, so that the two kinds of test run the same file.
DOUBLERS = {
    "py": "def twice(n):\n    return 2 * n\n\n\nif __name__ == '__main__':\n    print(twice(int(input())))\n",
    "c": '#include <stdio.h>\nint twice(int n) { return 2 * n; }\nint main(void) { int n; scanf("%d", &n); printf("%d\\n", twice(n)); }\n',
    "cpp": "#include <iostream>\nint twice(int n) { return 2 * n; }\nint main() { int n; std::cin >> n; std::cout << twice(n) << '\\n'; }\n",
    "java": "public class Twice { static int twice(int n) { return 2 * n; }\n"
            "public static void main(String[] a) { System.out.println(twice(new java.util.Scanner(System.in).nextInt())); } }\n",
    "js": "function twice(n) { return 2 * n; }\nif (require.main === module) console.log(twice(Number(require('fs').readFileSync(0))));\n",
}
JARS = ":".join(map(str, Path("/usr/share/java").glob("junit-[jp]*[a-z].jar"))) + "".join(
    f":/usr/share/java/{name}.jar" for name in ("opentest4j", "apiguardian-api", "picocli", "univocity-parsers", "open-test-reporting-events",
                                                "open-test-reporting-schema"))
UNIT_TESTS = 50


def calling_problem(count: int) -> Path:
    cases = "".join(f"  - {{call: twice({number}), returns: {2 * number}}}\n" for number in range(count))
    return write(f"calls{count}.yaml", "module: Twice\ncases:\n" + cases)


def bench_calls() -> None:
    for extension, text in DOUBLERS.items():
        source, extra = write(f"doublers/Twice.{extension}", text), 50 if extension == "js" else 300
        call, plain = medians(one_more(calling_problem, source, extra), one_more(doubling_problem, source, extra))
        row(f"one more call, `.{extension}`", call, "one more stdin test", plain, "1.2")


def compare_suite(framework: str, source: str, tests: str, head: str, each: str, tail: str, directly: str) -> None:
    """Each round has an edited source, so that both sides compile it, as they would for the next student."""
    folder, text, edits = Path(framework.replace(" ", "")), DOUBLERS[source.split(".")[1]].split("int main")[0], itertools.count()
    write(f"{folder}/{tests}", head + "".join(each.replace("N", str(number)) + "\n" for number in range(UNIT_TESTS)) + tail)
    write(f"{folder}/reference/{source}", text)
    spec = write(f"{folder}/spec.yaml", f"module: Twice\nreference: reference/{source}\nunit_tests: {tests}\n")

    def edited() -> Path:
        return write(f"{folder}/{source}", f"{text}{'#' if source.endswith('.py') else '//'} {next(edits)}\n")

    def alone() -> float:
        edited()
        return seconds("sh", "-c", f"cd {folder} && {directly} 2>&1")

    for _ in range(3):
        run(JUDGE, "run", spec, edited())
    ours, theirs = medians(lambda: seconds(JUDGE, "run", spec, edited(), "--jobs", 1), alone)
    row(f"{UNIT_TESTS} tests of {framework}", ours, "the framework alone", theirs, "1.5")


def bench_unit_tests() -> None:
    python = tools()["python"]
    compare_suite("pytest", "Twice.py", "test_twice.py", "from Twice import twice\n", "def test_N(): assert twice(N) == N + N", "",
                  f"PYTHONPATH=/usr/lib/python3/dist-packages {python} -B -m pytest -q -p no:cacheprovider test_twice.py")
    compare_suite("unittest", "Twice.py", "test_twice.py", "import unittest\nfrom Twice import twice\nclass T(unittest.TestCase):\n",
                  "    def test_N(self): self.assertEqual(twice(N), N + N)", "", f"{python} -B -m unittest test_twice")
    java_test = "@Test public void tN() { assertEquals(N + N, Twice.twice(N)); }"
    compare_suite("JUnit 4", "Twice.java", "TwiceTest.java",
                  "import org.junit.Test; import static org.junit.Assert.*;\npublic class TwiceTest {\n", java_test, "}",
                  "export CLASSPATH=/usr/share/java/junit4.jar:. && javac *.java && java org.junit.runner.JUnitCore TwiceTest")
    compare_suite("JUnit 5", "Twice.java", "TwiceTest.java",
                  "import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*;\nclass TwiceTest {\n", java_test, "}",
                  f"export CLASSPATH={JARS}:. && javac *.java && java org.junit.platform.console.ConsoleLauncher -c TwiceTest")
    compare_suite("GoogleTest", "Twice.cpp", "twice_test.cpp", "#include <gtest/gtest.h>\nint twice(int);\n",
                  "TEST(T, tN) { EXPECT_EQ(twice(N), N + N); }", "", "g++ -std=gnu++20 -O2 *.cpp -lgtest_main -lgtest && ./a.out")
    compare_suite("Catch2", "Twice.cpp", "twice_test.cpp", "#include <catch2/catch.hpp>\nint twice(int);\n",
                  'TEST_CASE("tN") { CHECK(twice(N) == N + N); }', "", "g++ -std=gnu++20 -O2 *.cpp -lCatch2WithMain && ./a.out")
