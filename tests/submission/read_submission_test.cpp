#include "tests/support/workspace.hpp"

namespace judge::test {
namespace {

class ReadSubmission : public ::testing::Test {
protected:
    void SetUp() override { here.write_problem("limits: {source: 200B}", {{"1", {"", "ok\n"}}}); }

    Workspace here;
};

TEST_F(ReadSubmission, ANameIsNeverAFlagOrShellText) {
    for (const std::string name :
         {"-o.c", "@args.c", "my $(sol) 'v2'.C", "{tool}.c", "扑克 é.c", "caf\xE9\n.c"}) {
        const Outcome result =
            here.run(here.write(name, "#include <stdio.h>\nint main(void) { puts(\"ok\"); }"));
        EXPECT_EQ(result["/verdict"], "AC") << name << result;
    }
}

TEST_F(ReadSubmission, JavaIsNamedAfterItsClass) {
    const Outcome result = here.run(here.write("Main (2).java",
                                               "\xEF\xBB\xBFpackage a.b; public class Ok { public static "
                                               "void main(String[] s) { System.out.print(\"ok\"); } }"));
    EXPECT_EQ(result["/verdict"], "AC") << result;
    EXPECT_THAT(result["/notes"], HasSubstr("compiled as Ok.java"));
}

TEST_F(ReadSubmission, OtherEncodingsAreNotedAndTheOriginalIsKept) {
    const std::string original = "print('ok')  # caf\xE9\r\n";
    const Outcome result = here.run(here.write("a.txt", original), {"--language", "python"});
    EXPECT_EQ(result["/verdict"], "AC");
    EXPECT_THAT(result["/notes/0"], HasSubstr("which is a guess"));
    EXPECT_EQ(here.read("a.txt"), original);
}

TEST_F(ReadSubmission, ADeclaredEncodingIsLeftToPython) {
    EXPECT_EQ(
        here.run(here.write("a.py", "# -*- coding: latin-1 -*-\nprint('ok' * len('\xE9'))"))["/verdict"],
        "AC");
}

TEST_F(ReadSubmission, OfSeveralJavaMainsOneMustStandOut) {
    here.write("problems/p.yaml", "");
    const auto saying = [](const std::string& name, const std::string& word) {
        return "class " + name + " { public static void main(String[] s) { System.out.print(\"" + word +
               "\"); } }";
    };
    EXPECT_EQ(here.run(here.write("a.java", saying("Helper", "no") + saying("Main", "ok")))["/verdict"],
              "AC");
    here.write("app/Card.java", "package app; " + saying("Card", "no"));
    here.write("app/Game.java", "package app; " + saying("Game", "no"));
    EXPECT_THAT(here.run("app").err, HasSubstr("cannot tell which of app.Card, app.Game starts the program"));
    here.write("app/Main.java", "package app; " + saying("Main", "ok"));
    EXPECT_EQ(here.run("app")["/verdict"], "AC");
}

TEST_F(ReadSubmission, AFolderOfFiles) {
    here.write("c/main.c", "#include \"lib/say.h\"\nint main(void) { say(); }");
    here.write("c/lib/say.h", "void say(void);");
    here.write("c/lib/say.c", "#include <stdio.h>\nvoid say(void) { puts(\"ok\"); }");
    EXPECT_EQ(here.run("c")["/verdict"], "AC");

    here.write("py/words.py", "WORD = 'ok'");
    here.write("py/start.py", "import words\nprint(words.WORD)");
    here.write("py/other.py", "print('no')");
    EXPECT_THAT(here.run("py").err, HasSubstr("rename the right one to main.py"));
    fs::rename(here / "py/start.py", here / "py/main.py");
    EXPECT_EQ(here.run("py")["/verdict"], "AC");
}

TEST_F(ReadSubmission, SourceOverTheLimitIsCompileError) {
    const std::string at_limit = std::string("print('ok')").append(189, '\n');
    EXPECT_EQ(here.run(here.write("a.py", at_limit))["/verdict"], "AC");
    const Outcome result = here.run(here.write("a.py", at_limit + "\n"));
    EXPECT_EQ(result["/verdict"], "CE");
    EXPECT_EQ(result["/message"], "The source is 201 bytes, over the limit of 200 bytes.");
}

TEST_F(ReadSubmission, AnUnusedScriptNeverPutsAProgramOverTheLimit) {
    here.write("py/main.py", "print('ok')");
    here.write("py/data.py", "x = 1" + std::string(300, '\n'));
    const Outcome unused = here.run("py");
    EXPECT_EQ(unused["/verdict"], "AC");
    EXPECT_THAT(unused["/notes"], HasSubstr("left out data.py"));

    here.write("py/main.py", "import data\nprint('ok')");
    EXPECT_EQ(here.run("py")["/verdict"], "CE");

    here.write("py/data.py", "x = 1" + std::string(3000, '\n'));
    const Outcome unread = here.run("py");
    EXPECT_EQ(unread.status, 2);
    EXPECT_THAT(unread.err, HasSubstr("data.py is far over the source limit"));
}

}  // namespace
}  // namespace judge::test
