#include "judge/authoring/mutations.hpp"
#include "tests/support/course.hpp"
#include "tests/support/properties.hpp"

namespace judge::test {
namespace {

using ::testing::Contains;
using ::testing::IsSupersetOf;

std::vector<std::string> mutants(const std::string& source, const std::string& language) {
    std::vector<std::string> sources;
    for (const Mutation& mutation : mutations_of(source, language)) {
        sources.push_back(join(split_words(mutation.applied_to(source)), " "));
    }
    return sources;
}

TEST(Mutations, CoverOperatorsBoundsConstantsAndConditions) {
    EXPECT_THAT(mutants("if (i<n && f(a, b)) x += 2;", "c"),
                ::testing::UnorderedElementsAre(
                    "if (1) x += 2;", "if (0) x += 2;", "if (i<=n && f(a, b)) x += 2;",
                    "if (i>n && f(a, b)) x += 2;", "if (i<n || f(a, b)) x += 2;", "if ( f(a, b)) x += 2;",
                    "if (i<n ) x += 2;", "if (i<n && f(a, b)) x -= 2;", "if (i<n && f(a, b)) x = 2;",
                    "if (i<n && f(a, b)) x += 3;", "if (i<n && f(a, b)) x += 1;"));
    EXPECT_THAT(mutants("if (!a) long long b = 1'000LL;", "cpp"),
                IsSupersetOf({"if (true) long long b = 1'000LL;", "if (!a) int b = 1'000LL;",
                              "if (!a) long long b = 999LL;"}));
    EXPECT_THAT(mutants("if(a or b and not c): x = y // z", "python"),
                IsSupersetOf({"if True: x = y // z", "if(a ): x = y // z", "if(a or not c): x = y // z",
                              "if(a or b and c): x = y // z", "if(a or b and not c): x = y / z"}));
}

TEST(Mutations, ChangeEachWordOfATableAndKeepPlaceholders) {
    EXPECT_THAT(mutants(R"(p("a %lld\n 9", '\n', ""))", "c"),
                ElementsAre(R"(p("A %lld\n 9", '\n', ""))", R"(p("a %lld\n 8", '\n', ""))",
                            R"(p("a %lld\n 9", 'X', ""))", R"(p("a %lld\n 9", '\n', "X"))"));
    EXPECT_THAT(mutants("p(f'{n} is odd')", "python"), ElementsAre("p(f'{n} Is odd')"));
    EXPECT_THAT(mutants("'a b'.split()", "python"), ElementsAre("'A b'.split()", "'a B'.split()"));
}

TEST(Mutations, LeaveAloneWhatIsNotCode) {
    EXPECT_THAT(
        mutants("#include <a+1>\n// 1 < 2\nstd::map<int, std::vector<T*>> /* + */ *a; char* b;", "cpp"),
        IsEmpty());
    EXPECT_THAT(mutants("import java.util.*; List<String> a = new ArrayList<>();", "java"), IsEmpty());
    EXPECT_THAT(mutants("\"\"\"1 + 'a'\"\"\"\nfrom a import *\nf(*b)  # 2\n", "python"), IsEmpty());
}

TEST(Mutations, FitAnyTextAndChangeIt) {
    EXPECT_TRUE(holds([] {
        const std::string source =
            text_of({"if", "(", ")", "<", ">",  "&&", " or ", "\"",   "'",      "\\", "R",
                     "1",  ".", "%", "{", "\n", " ",  "#",    "long", "import", "/*"});
        for (const Mutation& mutation : mutations_of(source, *rc::gen::element("cpp", "python"))) {
            RC_ASSERT(source.substr(mutation.offset).starts_with(mutation.before));
            RC_ASSERT(mutation.applied_to(source) != source);
        }
    }));
}

class Mutants : public WithProblem {};

TEST_F(Mutants, ThoseThatTheTestsMissAreListedAndCanBeSaved) {
    here.write("reference/p/solution.c", in_c(R"(printf("%d\n", n < 15 ? n + n : n > 25 ? *(&n + 0) : n);)"));
    const Outcome first = verify({"--mutants"});
    EXPECT_EQ(first.status, 1);
    EXPECT_THAT(first.each("/problems/0/mutants", {"line", "before", "after", "status", "input"}),
                IsSupersetOf({"4 < <= missed 15\n", "4 15 14 missed 14\n", "4 + - caught null",
                              "4 25 24 equivalent null"}));
    EXPECT_THAT(
        first.each("/findings", {"file", "line", "message"}),
        Contains(HasSubstr("reference/p/solution.c 4 the tests miss the bug made by changing `<` to `<=`")));
    EXPECT_EQ(here.read("problems/p.yaml"), spec);

    EXPECT_EQ(verify({"--mutants", "--save"}).status, 0);
    EXPECT_EQ(
        here.read("testcases/p/secret/small/mutant-1.in") + here.read("testcases/p/secret/small/mutant-2.in"),
        "15\n14\n");
    EXPECT_THAT(findings(verify({"--mutants"})), IsEmpty());
}

TEST_F(Mutants, OneThatLosesPointsIsCaughtWhateverItDoesToTheCheckerLater) {
    here.write("reference/p/checker.c", R"(#include <stdio.h>
int main(int count, char** words) {
    int wanted = 0, found = 0;
    char path[999];
    fscanf(fopen(words[2], "r"), "%d", &wanted);
    scanf("%d", &found);
    if (found == wanted) return 42;
    sprintf(path, "%s/score_multiplier.txt", words[3]);
    fputs("0.5", fopen(path, "w"));
    return wanted == 14 ? 42 : 1;
})");
    EXPECT_THAT(verify({"--mutants"}).each("/problems/0/mutants", {"after", "status", "test"}),
                Contains("- caught sample/1"));
}

TEST_F(Mutants, OnlyAWalkOfEveryInputProvesOneEquivalent) {
    edit("problems/p.yaml", "stress: {all: --all}", "");
    here.write("reference/p/solution.c", in_c(R"(int a[0]; printf("%d\n", n + n);)"));
    EXPECT_THAT(verify({"--mutants", "--count", "5"}).each("/problems/0/mutants", {"after", "status"}),
                IsSupersetOf({"1 not-told-apart", "(-1) not-compiled", "- caught"}));
}

TEST_F(Mutants, AreMadeOfJavaAndPythonToo) {
    fs::remove(here / "reference/p/solution.c");
    for (const auto& [name, source] : std::map<std::string, std::string>{
             {"solution.py", "n = int(input())\nprint(n + n if n != 9 else n)"},
             {"solution.java",
              "class Twice { public static void main(String[] a) {\nint n = new "
              "java.util.Scanner(System.in).nextInt(); System.out.println(n != 9 ? n + n : n); } }"}}) {
        const fs::path file = here.write("reference/p/" + name, source);
        EXPECT_THAT(verify({"--mutants"}).each("/problems/0/mutants", {"line", "after", "status"}),
                    IsSupersetOf({"2 == caught", "2 10 missed"}))
            << name;
        fs::remove(file);
    }
}

}  // namespace
}  // namespace judge::test
