// No right program gets a silent zero, and no plainly wrong one needs review.
#include "tests/support/class.hpp"

namespace judge::test {
namespace {

using ::testing::Each;
using ::testing::EndsWith;

class ClassDoubts : public WithClass {
protected:
    void SetUp() override { here.write_problem("", {{"1", {"7\n", "14\n"}}, {"2", {"8\n", "16\n"}}}); }

    const std::string right_py = "print(2 * int(input()))\n";
};

TEST_F(ClassDoubts, OrdinaryProjectsRun) {
    const Outcome result = grade(
        {{"package/app/__main__.py", "from . import twice\nprint(twice(int(input())))"},
         {"package/app/__init__.py", "from .maths import twice"},
         {"package/app/maths.py", "def twice(n): return 2 * n"},
         {"data/src/main.py",
          "import pathlib\nprint(int(input()) * int((pathlib.Path(__file__).parents[1] / "
          "'two.txt').read_text()))"},
         {"data/two.txt", "2"},
         {"leftover/a.c",
          in_c(
              R"(FILE* own = fopen("sum" ".inp", "r"); if (own) fscanf(own, "%d", &n); printf("%d\n", 2 * n);)")},
         {"leftover/sum.inp", "7"},
         {"shell/main.sh", ". ./lib.sh\nread n; twice $n"},
         {"shell/lib.sh", "twice() { echo $((2 * $1)); }"},
         {"headers/src/main.c",
          "#include \"my/two.h\"\n#include \"..\\include\\my\\ONE.h\"\n" + printing("TWO * ONE * n")},
         {"headers/include/my/two.h", "#define TWO 2"},
         {"headers/include/my/one.h", "#define ONE 1"},
         {"macro/a.c", "#ifdef ONLINE_JUDGE\n" + right + "#endif\n"},
         {"resource/src/app/two.properties", "two=2"},
         {"resource/src/app/A.java",
          "package app;\nimport java.util.*;\npublic class A { public static void main(String[] a) {\n"
          "if (Boolean.getBoolean(\"ONLINE_JUDGE\")) System.out.println(new Scanner(System.in).nextInt() * "
          "Integer.parseInt(ResourceBundle.getBundle(\"app.two\").getString(\"two\"))); } }"},
         {"cargo/Cargo.toml", "[package]\nname = \"my-sum\"\nedition = \"2018\"\n"},
         {"cargo/src/lib.rs", "pub fn twice(s: &str) -> i32 { 2 * s.trim().parse::<i32>().unwrap() }"},
         {"cargo/src/main.rs",
          "fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); "
          "println!(\"{}\", my_sum::twice(&s)); }"}});
    EXPECT_THAT(grades(result), AllOf(::testing::SizeIs(8), Each(EndsWith(" graded 100")))) << result;
}

TEST_F(ClassDoubts, AZeroThatMayBeOursIsHeldBack) {
    const Outcome result =
        grade_with("id,grade\nheader,\nhalf,\n",
                   {{"header.c", "#include <conio.h>\n" + right},
                    {"half.py", "n = int(input())\nif n == 8: import not_installed\nprint(2 * n)"}});
    EXPECT_EQ(grades(result), (Lines{"half graded 50", "header needs-review null"}));
    EXPECT_EQ(filled_sheet(), "id,grade\nheader,\nhalf,50.00\n");
    for (const char* file : {"out/grades.csv", "out/report.html", "out/feedback/half.txt"}) {
        EXPECT_THAT(here.read(file), HasSubstr("needs 'not_installed', which is not installed")) << file;
    }

    EXPECT_EQ(grades(grade_again({"--accept-doubts", "refused-call,missing-library"})).back(),
              "header graded 0");
    EXPECT_EQ(grades(grade_again({"--accept-doubts", "refused-call"})).back(), "header needs-review null");
    here.write("out/overrides.yaml", "accept_doubts: [missing-library]");
    EXPECT_EQ(grades(grade_again()).back(), "header graded 0");
    EXPECT_THAT(here.read("out/grades.csv"), HasSubstr("accepted doubt: the program needs 'conio.h'"));
}

TEST_F(ClassDoubts, EachKindIsFoundAndAPlainMistakeIsNone) {
    const Outcome result =
        grade({{"a.cpp", "int concept;\nint main() {}"},
               {"b.c", "void main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }"},
               {"c.py", "import subprocess\nsubprocess.call('true')\n" + right_py},
               {"d.c", in_c(R"(printf("%d\n", system("true") ? 0 : 2 * n);)")},
               {"e.py", "print(len('\xE9'))"},
               {"f/main.c", right + "int x = 1;"},
               {"f/old.c", "int x = 2;"},
               {"pause.c", in_c(R"(puts("0"); system("pause");)")},
               {"slip.c", "int twice(int);\n" + printing("twice(n)")},
               {"slip2.py", "# caf\xE9\nimport shutil\nshutil.copy(__file__, 'x')\n1 / 0"}});
    Lines found;
    for (std::size_t student = 0; student < grades(result).size(); ++student) {
        const std::string problem_path = fmt::format("/students/{}/problems/0", student);
        found.push_back(join(result.each(problem_path + "/doubts", {"kind"}), " ") + ": " +
                        result[problem_path + "/status"]);
    }
    EXPECT_THAT(found, ElementsAre("language-standard: needs-review", "language-standard: needs-review",
                                   "refused-call: needs-review", "refused-call: needs-review",
                                   "guessed-encoding: needs-review", "chosen-files: needs-review", ": graded",
                                   ": graded", ": graded"));
    EXPECT_THAT(result["/students/0/notes"], HasSubstr("compiles as C++17"));
}

TEST_F(ClassDoubts, ACauseThatManyShareIsToldOnce) {
    for (const char* name : {"al", "bo", "cy"}) {
        here.write(fmt::format("class/{}.py", name), "import not_installed\n");
    }
    const std::string text = here.judge({"grade", "p", "class", "--out", "out"}).out;
    EXPECT_THAT(text, AllOf(HasSubstr("al, bo, cy: the program needs 'not_installed'"),
                            HasSubstr("install it"), HasSubstr("ran 1 of 1 distinct program")));
    EXPECT_EQ(text.find("not_installed"), text.rfind("not_installed"));
    EXPECT_THAT(here.judge({"run", "p", "class/al.py"}).out,
                HasSubstr("Doubt: This failure may not be your fault"));
}

TEST_F(ClassDoubts, NeverQuoteASecretTest) {
    here.write("testcases/p/2.in", "secret_word\n");
    const Outcome result = grade({{"al.py", "__import__(input())"}, {"bo.py", right_py}});
    EXPECT_EQ(grades(result).front(), "al needs-review null");
    EXPECT_THAT(here.read("out/feedback/al.txt"), Not(HasSubstr("secret_word")));
}

TEST_F(ClassDoubts, OneSourceUnderTwoNamesRunsOnceAndKeepsEachName) {
    const Outcome result =
        grade({{"al.py", "1 / 0"}, {"bo.py", "1 / 0"}, {"cy.c", "int main( {"}, {"di.c", "int main( {"}});
    EXPECT_EQ(result["/programs_run"], "2");
    EXPECT_EQ(
        result["/students/0/runs/0/tests/0/crash/file"] + result["/students/1/runs/0/tests/0/crash/file"],
        "al.pybo.py");
    EXPECT_THAT(here.read("out/feedback/di.txt"), AllOf(HasSubstr("di.c:1"), Not(HasSubstr("cy.c"))));
}

TEST_F(ClassDoubts, ASanitizerInTheFlagsWorks) {
    here.write("problems/p.yaml", "languages: {c: {flags: '-g -fsanitize=address,undefined'}}");
    EXPECT_EQ(
        grades(grade({{"al.c", right}, {"bo.c", in_c(R"(int a[2]; a[n - 5] = 1; printf("%d\n", n + n);)")}}))
            .front(),
        "al graded 100");
    EXPECT_THAT(here.read("out/grades.csv"), HasSubstr("bo,,graded,RE,0"));
}

}  // namespace
}  // namespace judge::test
