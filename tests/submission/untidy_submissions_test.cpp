// Folders, archives, and what is no program at all.
#include <fmt/format.h>

#include "judge/base/words.hpp"
#include "tests/support/workspace.hpp"
#include "tests/support/zips.hpp"

namespace judge::test {
namespace {

using namespace std::string_literals;

const std::string python_ok = "print('ok')";
const std::string c_ok = "#include <stdio.h>\nint main(void) { puts(\"ok\"); }";
const std::string java_ok =
    "public class Main { public static void main(String[] s) { System.out.print(\"ok\"); } }";

class UntidySubmissions : public ::testing::Test {
protected:
    void SetUp() override { here.write_problem("", {{"1", {"", "ok\n"}}}); }

    [[nodiscard]] Outcome run(const std::string& name, const std::string& contents) const {
        Outcome result = here.run(here.write("sent/" + name, contents));
        EXPECT_EQ(here.read("sent/" + name), contents);
        return result;
    }

    /// The notes, having checked that a zip and a folder of these files are both accepted.
    [[nodiscard]] std::string accepted(const Files& files) const {
        fs::remove_all(here / "sent");
        for (const auto& [name, contents] : files) {
            here.write("sent/folder/" + name, contents);
        }
        const Outcome folder = here.run("sent/folder");
        const Outcome zip = run("a.zip", zip_of(files));
        EXPECT_EQ(folder["/verdict"] + zip["/verdict"], "ACAC") << files.begin()->first << folder << zip;
        return zip["/notes"];
    }

    /// An archive `z` that Python's own library writes.
    [[nodiscard]] Outcome run_zip_made_by(const std::string& statements) const {
        const Outcome made = run_program({"/usr/bin/env", "python3", "-c",
                                          "import sys, zipfile\nwith zipfile.ZipFile(sys.argv[1], 'w', "
                                          "zipfile.ZIP_DEFLATED, compresslevel=1) as z:\n " +
                                              statements,
                                          here / "made.zip"});
        EXPECT_EQ(made.status, 0) << made;
        return here.run("made.zip");
    }

    static void expect_refusal(const Outcome& result, const std::string& words) {
        EXPECT_EQ(std::tuple(result.status, result.out), std::tuple(2, "")) << words;
        EXPECT_THAT(result.err, HasSubstr(words));
    }

    Workspace here;
};

TEST_F(UntidySubmissions, EveryEncodingInEveryFussyLanguage) {
    // The GBK comment's last byte is a backslash, which would swallow the next line if it were misread.
    const std::string gbk = "\xC6\xCB\xBF\xCB\xC5\xC6\xB4\xF3\xD0\xA1\xD5\x5C";
    for (const auto& [name, comment, source] :
         {std::tuple{"a.py", "# ", python_ok}, {"a.c", "// ", c_ok}, {"Main.java", "// ", java_ok}}) {
        std::string utf16 = "\xFF\xFE";
        for (const char c : source) {
            utf16 += {c, '\0'};
        }
        for (const auto& [note, bytes] : Files{{"UTF-8 with a byte order mark", "\xEF\xBB\xBF" + source},
                                               {"UTF-16", utf16},
                                               {"Windows-1252", comment +
                                                                    "gr\xF6\xDF"
                                                                    "e\r\n"s +
                                                                    source},
                                               {"GBK", fmt::format("{}{}\r\n{}", comment, gbk, source)}}) {
            const Outcome result =
                here.run(here.write(name, bytes), {"--encoding", note == "GBK" ? note : "Windows-1252"});
            EXPECT_EQ(std::tuple(result["/verdict"], result["/notes/0"]), std::tuple("AC", "read as " + note))
                << name;
        }
    }
    EXPECT_EQ(run("a.py", "#!/usr/bin/env python3\r\n" + python_ok + "\r\n")["/verdict"], "AC");
}

TEST_F(UntidySubmissions, OddNames) {
    for (const auto& [name, source] : Files{{"SOL.PY", python_ok},
                                            {"a.cc", c_ok},
                                            {"a.cxx", c_ok},
                                            {"a.py.txt", python_ok},
                                            {"Main.java.txt", java_ok},
                                            {"Main-1.java", java_ok},
                                            {"packed.py", zip_of({{"a.py", python_ok}})}}) {
        EXPECT_EQ(run(name, source)["/verdict"], "AC") << name;
    }
}

TEST_F(UntidySubmissions, APythonFileNamedAfterAModuleDoesNotHideIt) {
    const Outcome result = run("random.py", "import random\nprint(random.choice(['ok']))");
    EXPECT_EQ(result["/verdict"], "AC");
    EXPECT_THAT(result["/notes"], HasSubstr("a module with the same name"));
    EXPECT_EQ(run("token.py", "import tokenize\nprint('ok')")["/verdict"], "AC");
}

TEST_F(UntidySubmissions, WindowsHabitsInCDoNoHarm) {
    EXPECT_EQ(run("a.c",
                  "#include <math.h>\n#include <stdio.h>\n#include <stdlib.h>\nint main(int n, char** a) { "
                  "fputs(\"hm\", stderr); "
                  "printf(cbrt(n) > 0 ? \"ok \\r\\n\" : \"\"); system(\"pause\"); }")["/verdict"],
              "AC");
}

TEST_F(UntidySubmissions, JunkAndWrappersAreSeenThrough) {
    EXPECT_THAT(accepted({{"week 1/src/扑克.c", c_ok},
                          {"__MACOSX/week 1/src/._a.c", "\0\5"s},
                          {"week 1/.DS_Store", ""},
                          {"week 1/.git/hooks/a.py", "x"},
                          {"week 1/cmake-build-debug/id.c", c_ok + " "},
                          {"week 1/build/CMakeFiles/id.cpp", "x"},
                          {"week 1/report.pdf", "%PDF"}}),
                HasSubstr("found the program in week 1/src/"));
    EXPECT_THAT(accepted({{"a.py", python_ok},
                          {"venv/bin/activate_this.py", "x"},
                          {"dist/b.py", "x"},
                          {"old.zip", zip_of({{"c.py", "x"}})}}),
                AllOf(HasSubstr("left out dist/b.py"), HasSubstr("left out old.zip")));
    EXPECT_THAT(accepted({{"inner.zip", zip_of({{"build/a.py", python_ok}})}}),
                HasSubstr("unpacked inner.zip"));
    EXPECT_THAT(accepted({{"src/Main.java", java_ok},
                          {"src/Main (1).java", java_ok},
                          {"test/T.java", "import org.junit.Test;"},
                          {"out/Main.class", ""}}),
                AllOf(HasSubstr("a copy"), HasSubstr("T.java")));
}

TEST_F(UntidySubmissions, SeveralFilesMakeOneProgram) {
    for (const Files& files : std::initializer_list<Files>{
             {{"src/a.c", "#include \"say.h\"\nint main(void) { say(); }"},
              {"include/say.h", "void say(void);"},
              {"src/say.c", "int puts(); void say(void) { puts(\"ok\"); }"}},
             {{"a.cpp", "#include \"say.cpp\"\nint main() { say(); }"},
              {"say.cpp", "#include <cstdio>\nvoid say() { puts(\"ok\"); }"}},
             {{"start.py", "from lib import words\nprint(words.WORD)"},
              {"lib/words.py", "WORD = 'ok'"},
              {"lib/__init__.py", ""}},
             {{"cards.py", python_ok}, {"test_cards.py", "import cards"}},
             {{"index.js", "console.log(require('./words'))"}, {"words.js", "module.exports = 'ok'"}},
             {{"cards.py", python_ok},
              {"tests.py", "import cards\nassert False"},
              {"tempCodeRunnerFile.py", ")"}},
             {{"test.py", "import sys, words\nsys.stdin.read(); print(words.WORD)"},
              {"words.py", "WORD = 'ok'"}},
             {{"main.py", "print('Hi, PyCharm')"}, {"sum.py", "import sys; sys.stdin.read(); print('ok')"}},
             {{"main.py", python_ok},
              {"scratch.py", "def ("},
              {"env/pyvenv.cfg", ""},
              {"env/Scripts/main.py", ""},
              {"env/lib/a.py", "input()"}},
             {{"app/main.py", "from app.util import WORD\nprint(WORD)"}, {"app/util.py", "WORD = 'ok'"}},
             {{"a.py", "from debug.log import WORD\nprint(WORD)"}, {"debug/log.py", "WORD = 'ok'"}},
             {{"a.js", "console.log('ok')"}, {"eslint.config.js", "x"}},
             {{"a.c", "#include \"say.h\"\nint main(void) { say(); }"},
              {"Say.h", "void say(void);"},
              {"say.c",
               "int puts(); void say(void) { puts(\"ok\"); }\n#ifdef TEST\nint main(void) {}\n#endif"}},
             {{"Main.java",
               "// import org.junit.Test;\nclass Main { public static void main(String[] s) { P.say(); } }"},
              {"Old.java", "class Old { ) }"},
              {"P.java",
               "class P { static void say() { System.out.print(\"ok\"); } public static void main(String[] "
               "s) {} }"}},
             {{"main.c", c_ok}, {"try.c", "int main(void) {}"}},
             {{"p.py", python_ok}, {"q.py", "print()"}, {"r.c", c_ok}}}) {
        std::ignore = accepted(files);
    }
}

TEST_F(UntidySubmissions, TwoProgramsNeedSomeoneToChoose) {
    for (const auto& [words, files] : std::map<std::string, Files>{
             {"cannot tell which of a.c, b.c", {{"a.c", c_ok}, {"b.c", c_ok + "\n"}}},
             {"cannot tell which of a.py, b.py", {{"a.py", python_ok}, {"b.py", "print()"}}},
             {"v1/Main.java, v2/Main.java", {{"v1/Main.java", java_ok}, {"v2/Main.java", java_ok + "\n"}}},
             {"several languages (c, python)", {{"a.c", c_ok}, {"a.py", python_ok}}}}) {
        expect_refusal(run("a.zip", zip_of(files)), words);
    }
}

TEST_F(UntidySubmissions, WhatIsNoProgramIsNamedAndGetsNoVerdict) {
    const std::string notebook = R"({"cells": [{"cell_type": "code", "source": []}], "nbformat": 4})";
    const std::string docx = zip_of({{"[Content_Types].xml", ""}, {"word/document.xml", ""}});
    for (const auto& [name, contents, words] : std::initializer_list<std::array<std::string, 3>>{
             {"a.py", "", "this file is empty"},
             {"a.pdf", "%PDF", "a.pdf (a PDF)"},
             {"a.py", "%PDF-1.7", "a.py (a PDF)"},
             {"a.docx", docx, "Word"},
             {"a.c", docx, "Word"},
             {"a.c", "{\\rtf1", "Word"},
             {"a.png", "\x89PNG", "a picture"},
             {"a.exe", "MZ", "a compiled program"},
             {"a.zip", zip_of({{"Main.class", ""}}), "Main.class (a compiled program); submit the source"},
             {"a.zip", zip_of({}), "and no other files"},
             {"a.ipynb", notebook, "has no code"},
             {"a.py", notebook, "a notebook"},
             {"a.lua", "print(1)", "not installed here"},
             {"a.rar", "Rar!", "submit a zip"},
             {"a.txt", python_ok, "give it its language's extension"}}) {
        expect_refusal(run(name, contents), words);
    }
    expect_refusal(here.run(here.write("b.ipynb", notebook), {"--language", "python"}), "has no code");
}

TEST_F(UntidySubmissions, ADamagedOrEncryptedArchiveIsRefused) {
    const std::string zip = zip_of({{"a.py", python_ok}});
    expect_refusal(run("a.zip", zip.substr(0, zip.size() - 30)), "damaged");
    expect_refusal(run("a.zip", "not a zip"), "damaged");
    EXPECT_EQ(run_zip_made_by("z.writestr('a.py', 'print(\"ok\")', zipfile.ZIP_STORED)")["/verdict"], "AC");
    const std::string stored = here.read("made.zip");
    expect_refusal(run("a.zip", replace_all(stored, "\"ok\"", "\"no\"")), "damaged");

    std::string locked = stored;
    locked[6] |= 1;
    locked[locked.find("PK\1\2") + 8] |= 1;
    expect_refusal(run("a.zip", locked), "without a password");
}

TEST_F(UntidySubmissions, AnArchiveOverALimitIsRefusedByName) {
    expect_refusal(run_zip_made_by("[z.writestr(f'{i}.dat', bytes(1 << 20)) for i in range(257)]"),
                   "the limit of 256 MB");
    expect_refusal(run_zip_made_by("[z.writestr(str(i), '') for i in range(20001)]"),
                   "the limit of 20000 files");
    expect_refusal(run_zip_made_by("z.writestr('a/' * 40 + 'a.py', '')"), "the limit of 32 folders deep");
    std::string zip = zip_of({{"a.py", python_ok}});
    for (int depth = 2; depth <= 4; ++depth) {
        zip = zip_of({{"a.zip", zip}});
    }
    EXPECT_EQ(run("a.zip", zip)["/verdict"], "AC");
    expect_refusal(run("a.zip", zip_of({{"a.zip", zip}})), "more than 4 levels deep");
}

TEST_F(UntidySubmissions, LinksAndDotsInAnArchiveLeadNowhere) {
    const std::string right = here.write("reference/p/solution.py", python_ok);
    const Outcome result = run_zip_made_by(fmt::format(
        "link = zipfile.ZipInfo('main.py'); link.external_attr = 0o120777 << 16; z.writestr(link, '{}'); "
        "z.writestr('../../p.py', 'print(\"ok\")'); z.writestr('dir\\\\mine.py', 'print(1)')",
        right));
    EXPECT_EQ(result["/verdict"], "WA");
    EXPECT_THAT(result["/notes"], HasSubstr("left out main.py and 1 more"));
}

}  // namespace
}  // namespace judge::test
