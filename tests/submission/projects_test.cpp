// The projects that IDEs and build tools make: what is chosen from them, and what is doubted.
#include "judge/submission/read_submission.hpp"
#include "tests/support/workspace.hpp"
#include "tests/support/zips.hpp"

namespace judge::test {
namespace {

const std::string reading_py =
    "def twice(n): return 2 * n\nif __name__ == '__main__':\n    print(twice(int(input())))\n";
const std::string reading_c = "int main(void) { int n; scanf(\"%d\", &n); }\n";

Program project(const Files& files, const std::string& encoding = "") {
    static const LanguageTable table;
    std::vector<OfferedFile> offered;
    for (const auto& file : files) {
        offered.push_back(
            {.name = file.first, .size = {file.second.size()}, .read = [&] { return file.second; }});
    }
    return program_from(collect_files(offered, table, megabytes(1), Unpack::if_no_source), table,
                        {.preferred_name = "twice", .encoding = encoding});
}

/// The file that starts it, and the kind of each doubt.
std::string choice_in(const Files& files) {
    const Program program = project(files);
    std::string text = std::ranges::find(program.files, program.main_file, &ProgramFile::name)->own_name;
    for (const Doubt& doubt : program.doubts) {
        text.append(" ").append(name_of(doubt.kind));
    }
    return text;
}

std::vector<std::string> names_in(const std::vector<ProgramFile>& files) {
    std::vector<std::string> names;
    for (const ProgramFile& file : files) {
        if (!file.is_not_compiled) {
            names.push_back(file.name);
        }
    }
    std::ranges::sort(names);
    return names;
}

std::string java(const std::string& name, const std::string& body) {
    return "public class " + name + " { public static void main(String[] a) { " + body + " } }";
}

TEST(Projects, TheProgramIsFoundAmongTestsHelpersAndTemplates) {
    for (const auto& [expected, files] : std::initializer_list<std::pair<std::string, Files>>{
             {"latest.py",
              {{"latest.py", "import io_help\nprint(io_help.read())"},
               {"io_help.py", "def read(): return input()"}}},
             {"test.py",
              {{"test.py", "import io_help\nprint(io_help.read())"},
               {"io_help.py", "def read(): return input()"}}},
             {"work.py", {{"work.py", reading_py}, {"tests/cases.py", "import work\nprint(work.twice(1))"}}},
             {"work.py", {{"work.py", reading_py}, {"cases.py", "import unittest, work\nunittest.main()"}}},
             {"main.py",
              {{"twice.py", reading_py}, {"main.py", "import twice\nprint(twice.twice(int(input())))"}}},
             {"Ex1.java",
              {{"Ex1.java", java("Ex1", "System.in.read();")},
               {"Main.java", java("Main", "/* Hello world! */")}}},
             {"ex1.c", {{"ex1.c", reading_c}, {"main.c", "int main(void) { puts(\"Hello, World!\"); }"}}},
             {"main.js",
              {{"main.js", "require('./reader').go()"}, {"Reader.js", "exports.go = () => process.stdin"}}},
             {"src/main.rs",
              {{"Cargo.toml", ""},
               {"build.rs", "fn main() {}"},
               {"src/lib.rs", "stdin()"},
               {"src/main.rs", "fn main() { }"}}},
             {"go.pas", {{"go.pas", "uses Maths; begin end."}, {"maths.pas", "unit maths; readln end."}}},
             {"main.sh", {{"main.sh", ". ./lib.sh"}, {"lib.sh", "f() { :; }"}}}}) {
        EXPECT_EQ(choice_in(files), expected);
    }
}

TEST(Projects, AChoiceBetweenProgramsIsADoubt) {
    EXPECT_EQ(choice_in({{"twice.py", reading_py}, {"try.py", "import twice\nassert twice.twice(1)"}}),
              "twice.py chosen-files");
    EXPECT_EQ(choice_in({{"main.c", reading_c}, {"second.c", reading_c + "\n"}}), "main.c chosen-files");
    EXPECT_EQ(choice_in({{"a_old.py", reading_py}, {"a_final.py", reading_py + "\n"}}),
              "a_final.py chosen-files");
    EXPECT_EQ(choice_in({{"twice.py", reading_py}, {"a.c", reading_c}}), "twice.py chosen-files");
    EXPECT_EQ(choice_in({{"twice.py", "def solve(): print(input())\nresult = solve()"},
                         {"try.py", "print(input())"}}),
              "twice.py chosen-files");
    EXPECT_EQ(choice_in({{"a.c", reading_c}, {"run_tests.py", "print()"}}), "a.c");
}

TEST(Projects, EveryNeededSourceIsCompiledAndNoTest) {
    EXPECT_THAT(
        names_in(project({{"main.c", "/*\n#include \"add.c\"\n*/ // #include \"add.c\"\n" + reading_c},
                          {"add.c", "int add;"},
                          {"test.c", "#include \"add.c\"\nint main(void) {}"},
                          {"checks.c", "#include <criterion/criterion.h>"},
                          {"tests/more.c", "int more;"}})
                     .files),
        ElementsAre("add.c", "main.c"));
    EXPECT_THAT(names_in(project({{"main.py", "import a, b\ninput()"},
                                  {"a/__init__.py", "from .core import *"},
                                  {"b/__init__.py", "from .core import *"}})
                             .files),
                ElementsAre("a/__init__.py", "b/__init__.py", "main-main.py"));
    EXPECT_THAT(names_in(project({{"main.py", "import util\ninput()"}, {"util (1).py", "x = 1"}}).files),
                ElementsAre("main-main.py", "util.py"));
}

TEST(Projects, ACapitalCIsCppOnlyIfItLooksSo) {
    EXPECT_EQ(project({{"a.C", "int main() { std::cin.get(); }"}}).language, "cpp");
    EXPECT_EQ(project({{"A.C", reading_c}}).language, "c");
}

TEST(Projects, DataIsWhereTheProgramLooksForIt) {
    const Program program = project({{"w/src/a.py", R"(open("Data\\Words.txt"), open("logs/run.log", "w"))"},
                                     {"w/src/near.json", "{}"},
                                     {"w/data/words.txt", "a\r\nb\r\n"},
                                     {"w/logs/.gitkeep", ""},
                                     {"w/report.pdf", "%PDF"},
                                     {"w/a.exe", "MZ"}});
    EXPECT_THAT(names_in(program.data_files),
                ElementsAre("Data\\Words.txt", "data/words.txt", "logs/judged-empty-folder", "near.json",
                            "src/near.json"));
    EXPECT_EQ(program.data_files.front().contents, "a\nb\n");
    EXPECT_THAT(program.doubts, IsEmpty());
}

TEST(Projects, AFileThatIsLeftOutIsADoubtOnlyIfTheProgramNamesIt) {
    EXPECT_EQ(choice_in({{"a.py", "open('.env')"}, {".env", "x"}}), "a.py left-out-file");
    EXPECT_EQ(choice_in({{"a.py", "print()  # '.env'"}, {".env", "x"}}), "a.py");
    EXPECT_EQ(choice_in({{"a.py", "open('big.bin')"}, {"big.bin", std::string(17 << 20, 'x')}}),
              "a.py left-out-file");
    EXPECT_EQ(choice_in({{"a.c", "int main(void) { return SIZE; }"}, {"Makefile", "CFLAGS = -DSIZE=0"}}),
              "a.c left-out-file");
}

TEST(Projects, AGuessedEncodingIsADoubtOnlyOutsideComments) {
    EXPECT_EQ(choice_in({{"a.c", "/* caf\xE9 */" + reading_c}}), "a.c");
    EXPECT_EQ(choice_in({{"a.py", "print('caf\xE9')"}}), "a.py guessed-encoding");
    const Program named = project({{"a.py", "print('\xC8\xEDslo')"}}, "windows-1250");
    EXPECT_EQ(named.files.front().contents, "print('Číslo')");
    EXPECT_THAT(named.doubts, IsEmpty());
}

}  // namespace
}  // namespace judge::test
