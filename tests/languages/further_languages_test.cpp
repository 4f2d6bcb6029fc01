// The languages that the test suite does not install. Each is tried where it is there.
#include "judge/languages/toolchain.hpp"
#include "tests/support/hosts.hpp"

namespace judge::test {
namespace {

/// It crashes on 0, fills memory on 1, and else prints the next number.
struct Specimen {
    std::string name;  ///< The language's id.
    std::string source;
};

class FurtherLanguage : public ::testing::TestWithParam<Specimen> {};

TEST_P(FurtherLanguage, GetsItsVerdicts) {
    const Language language = LanguageTable().named(GetParam().name);
    try {
        find_toolchain(language);
    } catch (const MissingToolchain& missing) {
        GTEST_SKIP() << missing.what();
    }
    const Workspace here;
    here.write_problem(
        "limits: {time: 10s, memory: 64MB}\nallowed_languages: [" + language.id + "]",
        {{"1", {"41\n", "42\n"}}, {"2", {"5\n", "5\n"}}, {"3", {"0\n", ""}}, {"4", {"1\n", ""}}});
    const std::string file = "my work" + language.extensions.front();
    const Outcome result = here.run(here.write(file, GetParam().source));
    EXPECT_EQ(result["/language"], language.id);
    EXPECT_EQ(result.each_test("verdict"), "AC WA RE MLE") << result;
    EXPECT_EQ(here.run(here.write(file, ")(\n" + std::string(language.id == "php" ? "<?php )(" : "") +
                                            GetParam().source))["/verdict"],
              "CE");
}

INSTANTIATE_TEST_SUITE_P(
    Languages, FurtherLanguage,
    ::testing::Values(
        Specimen{"pypy",
                 "n = int(input())\nbig = [n] * 50_000_000 if n == 1 else [1 // n]\nprint(n + 1 + big[-1])"},
        Specimen{"go", R"(package main
import "fmt"
func main() { var n int; fmt.Scan(&n); big := make([]int, 1 + 50000000 * (1 / n)); for i := range big { big[i] = n }; fmt.Println(big[0] + 1) })"},
        Specimen{"kotlin",
                 "fun main() { val n = readLine()!!.toInt(); println(LongArray(1 + 50000000 * (1 / n)).size "
                 "+ n) }"},
        Specimen{"csharp", R"(using System;
class P { static void Main() { int n = int.Parse(Console.ReadLine()); var big = new long[1 + 50000000 * (1 / n)];
    for (int i = 0; i < big.Length; i++) big[i] = n; Console.WriteLine(big[0] + 1); } })"},
        Specimen{
            "haskell",
            "main = do\n  n <- readLn\n  print (last (reverse [n + 1 .. n + 1 + 9000000 * div 1 n]) :: Int)"},
        Specimen{"ruby", "n = gets.to_i\nputs Array.new(1 + 50_000_000 * (1 / n), n).last + 1"},
        Specimen{"php",
                 "<?php $n = intval(fgets(STDIN)); echo $unset, strlen(str_repeat('x', 1 + 400000000 * "
                 "intdiv(1, $n))) + $n;"},
        Specimen{"pascal", R"(var n, i: longint; big: array of int64;
begin readln(n); setlength(big, 1 + 50000000 * (1 div n)); for i := 0 to high(big) do big[i] := n; writeln(big[0] + 1) end.)"},
        Specimen{
            "bash",
            "n=$(cat)\n((n > 0)) || exit 1\n((n > 1)) || big=$(yes | head -c 200000000)\necho $((n + 1))"}),
    ByName());

TEST(FurtherLanguages, AScriptBesideTheSourcesIsNotTheProgram) {
    const Workspace here;
    here.write_problem("", {{"1", {"", "ok\n"}}});
    here.write("work/run.sh", "gcc a.c && ./a.out");
    here.write("work/bin/a.c", "#include <stdio.h>\nint main(void) { puts(\"ok\"); }");
    EXPECT_EQ(here.run("work")["/verdict"], "AC");
}

TEST(FurtherLanguages, AScriptSavedOnWindowsIsRead) {
    const Workspace here;
    here.write_problem("", {{"1", {"4\n", "5\n"}}});
    here.write("a.sh", "read -r n\r\necho $((n + 1))\r\n");
    const Outcome result = here.run("a.sh");
    EXPECT_EQ(result["/verdict"], "AC");
    EXPECT_THAT(result["/notes"], HasSubstr("CRLF"));
}

}  // namespace
}  // namespace judge::test
