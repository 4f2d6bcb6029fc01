#include "tests/coursework/exercise.hpp"

namespace judge::test {
namespace {

TEST(CourseTools, ProvidedFilesTakeThePlaceOfTheStudentsAndBringTheMain) {
    const Exercise here("provide: [driver.c, value.h, data.txt]\ncases: [{stdout: 42 x}]");
    here.write("problems/value.h", "#define BASE 40\nint value(void);");
    here.write("problems/data.txt", "x");
    here.write("problems/driver.c",
               "#include <stdio.h>\n#include \"value.h\"\n"
               "int main() { printf(\"%d %c\", value(), fgetc(fopen(\"data.txt\", \"r\"))); }");
    here.write("own/src/value.h", "#define BASE 0");
    here.write("own/src/data.txt", "y");
    here.write("own/src/mine.c",
               "#include \"value.h\"\nint value(void) { return BASE + 2; }\nint main() { return 1; }");
    const Outcome outcome = here.run("own");
    EXPECT_EQ(outcome["/verdict"], "AC") << outcome;
}

TEST(CourseTools, AProvidedDriverImportsTheModuleUnderItsName) {
    const Exercise here(
        "module: shapes\nprovide: {driver.py: 'import shapes; print(shapes.area(2))'}\ncases: [{args: []}]",
        "def area(n): return n * n");
    EXPECT_EQ(here.submit("My Work (2).py", "def area(n): return n ** 2")["/verdict"], "AC");
}

TEST(CourseTools, AMakefileBuildsTheProgram) {
    const Exercise here(
        "module: part\nprovide: [Makefile]\nlanguages: {c: {make: whole}}\ncases: [{stdout: 5}]");
    here.write("problems/Makefile", "whole: part.c\n\tgcc -DN=5 -o whole part.c\n");
    here.write("own/mine.c", "#include <stdio.h>\nint main() { printf(\"%d\", N); }");
    here.write("own/GNUmakefile", "whole:\n\tfalse\n");
    EXPECT_EQ(here.run("own")["/verdict"], "AC");
    EXPECT_EQ(here.submit("broken.c", "int main() { return M; }")["/verdict"], "CE");
    here.write("problems/Makefile", "whole: part.c\n\tabsent-compiler -o whole part.c\n");
    EXPECT_THAT(here.run("own")["/message"], HasSubstr("install the package absent-compiler"));
}

TEST(CourseTools, WhatTheMachineLacksIsAJudgeErrorThatNamesIt) {
    for (const auto& [keys, file, source, words] : std::vector<std::array<std::string, 4>>{
             {"languages: {c: {compiler: absent-cc}}", "a.c", "int main() {}", "package absent-cc"},
             {"languages: {c: {libraries: [absent]}}", "a.c", "int main() {}", "libabsent-dev"},
             {"languages: {python: {libraries: [absent]}}", "a.py", "import absent", "python3-absent"},
             {"languages: {python: {environment: absent}}", "a.py", "pass", "python3-venv"},
             {"languages: {java: {class_path: [/usr/share/java/absent.jar]}}", "A.java", "class A {}",
              "absent.jar"}}) {
        const Outcome outcome = Exercise(keys + "\ncases: [{exit: 0}]").submit(file, source);
        EXPECT_EQ(std::tuple(outcome["/verdict"], outcome["/score"]), std::tuple("JE", "null")) << keys;
        EXPECT_THAT(outcome["/message"], HasSubstr(words));
    }
    EXPECT_THAT(Exercise("cases: [{lint: absent-lint}]").submit("a.py", "pass")["/message"],
                HasSubstr("package absent-lint"));
}

TEST(CourseTools, LibrariesAreLinked) {
    const std::string source =
        "#include <stdio.h>\n#include <zlib.h>\nint main() { printf(\"%lu\", adler32(1, (Bytef*)\"a\", 1)); "
        "}";
    EXPECT_EQ(Exercise("languages: {c: {compiler: gcc, libraries: [z]}}\ncases: [{stdout: 6422626}]")
                  .submit("a.c", source)["/verdict"],
              "AC");
}

TEST(CourseTools, AVirtualEnvironmentIsSeen) {
    const Exercise here(
        "languages: {python: {environment: ../env, libraries: [extra]}}\ncases: [{call: f(), returns: 9}]");
    ASSERT_EQ(run_program({"/usr/bin/python3", "-m", "venv", "--without-pip", here / "env"}).status, 0);
    here.write(fs::directory_iterator(here / "env/lib")->path() / "site-packages/extra.py", "value = 9");
    here.write("class/ann/a.py", "import extra, more\ndef f(): return extra.value if more else 0");
    const auto grade = [&] {
        return here.judge({"grade", "p", "class", "--out", "marks", "--format", "json"})["/students/0/score"];
    };
    const fs::path packages = fs::directory_iterator(here / "env/lib")->path() / "site-packages";
    here.write(packages / "more.py", "import sys; sys.modules['more'] = 0");
    EXPECT_EQ(grade(), "0");
    // As pip does it.
    fs::remove(packages / "more.py");
    here.write(packages / "more/__init__.py", "");
    EXPECT_EQ(grade(), "100");
}

TEST(CourseTools, AJarOfTheCourseIsOnTheClassPath) {
    const Exercise here(
        "languages: {java: {class_path: [lib/matchers.jar]}}\ncases: [{call: f(), returns: true}]");
    fs::create_directory(here / "problems/lib");
    fs::copy_file("/usr/share/java/hamcrest.jar", here / "problems/lib/matchers.jar");
    EXPECT_EQ(
        here.submit(
            "A.java",
            "class A { static boolean f() { return org.hamcrest.Matchers.is(1).matches(1); } }")["/verdict"],
        "AC");
}

TEST(CourseTools, ProcessesAreAllowedUpToTheirNumber) {
    const Exercise here("processes: 4\ncases: [{input: 3, exit: 0}, {input: 8, exit: 0}]");
    const Outcome outcome = here.submit(
        "a.c",
        "#include <stdio.h>\n#include <sys/wait.h>\n#include <unistd.h>\nint main() { int n; scanf(\"%d\", "
        "&n);"
        "while (n--) { int id = fork(); if (id <= 0) return usleep(500000), id; } while (wait(0) > 0); }");
    EXPECT_EQ(outcome.each_test("verdict"), "AC RE");
    EXPECT_THAT(outcome["/tests/1/message"], HasSubstr("more than 4 processes"));
}

TEST(CourseTools, TheMemoryCheckFindsLeaksAndBadAccesses) {
    const Exercise here(
        "memory_check: true\ncases: [{input: 0, stdout: ok}, {input: 1, stdout: ok}, {input: 2, stdout: "
        "ok}]");
    const Outcome outcome = here.submit("a.cpp", R"(#include <iostream>
int* kept;
int main() { std::ios::sync_with_stdio(false); int n; std::cin >> n;
    kept = new int[2]();
    if (n == 2) kept[n] = 1;
    if (n != 1) delete[] kept;
    std::cout << "ok"; })");
    EXPECT_EQ(outcome.each_test("verdict"), "AC RE RE") << outcome;
    EXPECT_THAT(outcome["/tests/1/message"], AllOf(HasSubstr("leaks"), HasSubstr("line 4 of a.cpp")));
    EXPECT_THAT(outcome["/tests/2/message"], AllOf(HasSubstr("Invalid write"), HasSubstr("line 5 of a.cpp")));
}

TEST(CourseTools, TheMemoryCheckLetsACallReturnNewMemory) {
    const Exercise here(
        "memory_check: true\ncases: [{call: copy(0), returns: a}, {call: copy(1), returns: a}]");
    const Outcome outcome = here.submit("a.c",
                                        "#include <string.h>\nchar* copy(int n) { for (int i = 0; i < 9 * n; "
                                        "++i) strdup(\"b\"); return strdup(\"a\"); }");
    EXPECT_EQ(outcome.each_test("verdict"), "AC RE") << outcome;
}

TEST(CourseTools, WhatIsBannedFailsItsTestOrTheWholeProgram) {
    const Exercise here("banned: {imports: [math]}\ncases: [{stdout: for}, {banned: [for, sorted]}]");
    EXPECT_EQ(here.submit("fine.py", "# for\nformat = 'for'\nprint(format)").each_test("verdict"), "AC AC");
    EXPECT_EQ(here.submit("loops.py", "for word in ['for']: print(word)").each_test("verdict"), "AC WA");
    const Outcome refused = here.submit("imports.py", "print('for')\nimport os, math");
    EXPECT_EQ(refused["/verdict"], "CE");
    EXPECT_THAT(refused["/message"], HasSubstr("imports.py:2: error: this problem does not allow 'math'"));
}

TEST(CourseTools, ALinterIsAScoredTest) {
    const Exercise here("cases: [{stdout: 1}, {lint: flake8, points: 10}]");
    EXPECT_EQ(here.submit("neat.py", "print(1)\n")["/score"], "100");
    EXPECT_EQ(here.submit("untidy.py", "import os\nprint(1)\n")["/score"], "90");
    EXPECT_THAT(here.text_for("untidy.py"), HasSubstr("untidy.py:1:1: F401"));
    here.write("problems/p.yaml", "cases: [{lint: flake8 --no-such-option}]");
    EXPECT_EQ(here.run("work/neat.py")["/verdict"], "JE");
}

TEST(CourseTools, ASeedMakesRandomNumbersRepeat) {
    for (const auto& [extension, source] : std::map<std::string, std::string>{
             {"py", "import random; random.seed(); print(random.random())"},
             {"js", "console.log(Math.random())"},
             {"cpp",
              "#include <cstdio>\n#include <cstdlib>\n#include <random>\nint main() { "
              "srand(std::random_device()()); printf(\"%d\", rand()); }"}}) {
        EXPECT_EQ(Exercise("seed: 7\ncases: [{args: []}]", source, extension)
                      .submit("a." + extension, source)["/verdict"],
                  "AC")
            << extension;
    }
}

TEST(CourseTools, ANotebookIsJudgedAsItsCodeCells) {
    const Exercise here("module: sums\ncases: [{call: total(3), returns: 6}]");
    const std::string notebook = R"j({"nbformat": 4, "cells": [
        {"cell_type": "markdown", "source": ["def total(n): no"]},
        {"cell_type": "code", "source": ["%matplotlib inline\n", "!pip install x\n", "assert False"], "outputs": ["PICTURE"]},
        {"cell_type": "code", "source": "%%bash\nls -l"},
        {"cell_type": "code", "source": ["def total(n):\n", "    return (sum(range(n + 1))\n", "            % 100)"]}]})j";
    const Outcome outcome =
        here.submit("Untitled.ipynb", replace_all(notebook, "PICTURE", std::string(megabytes(2).count, 'A')));
    EXPECT_EQ(outcome["/verdict"], "AC") << outcome;
    EXPECT_THAT(here.submit("cut.ipynb", notebook.substr(0, 100)).err, HasSubstr("is damaged"));
}

}  // namespace
}  // namespace judge::test
