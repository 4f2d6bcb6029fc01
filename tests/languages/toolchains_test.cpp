// Each built-in language for real, and the ways in which toolchains are installed.
#include <fmt/format.h>
#include <unistd.h>

#include "judge/languages/toolchain.hpp"
#include "tests/support/hosts.hpp"

namespace judge::test {
namespace {

struct Sample {
    std::string name;  ///< The language's id.
    std::string program;
};

class EachLanguage : public OnHost<std::tuple<Host, Sample>> {
protected:
    void SetUp() override {
        OnHost::SetUp();
        if (here.as_ordinary_user && ::geteuid() == 0 && !is_reachable()) {
            GTEST_SKIP() << "this language is installed for root alone";
        }
    }

    [[nodiscard]] static const Sample& sample() { return std::get<1>(GetParam()); }

private:
    static bool is_reachable() {
        const std::string tool = LanguageTable().named(sample().name).tool;
        return run_program(
                   {"/bin/sh", "-c",
                    "setpriv --reuid 54321 --regid 54321 --clear-groups sh -c '\"$0\" --version' " + tool})
                   .status == 0;
    }
};

// Each sample does what its input's first word says.
TEST_P(EachLanguage, GetsEveryVerdict) {
    here.write_problem("limits: {time: 2s, memory: 128MB, output: 1MB}", {{"1", {"half 7\n", "3.50 é\n"}},
                                                                          {"2", {"half 8\n", "3.50 é\n"}},
                                                                          {"3", {"crash 0\n", ""}},
                                                                          {"4", {"hold 100\n", "ok\n"}},
                                                                          {"5", {"hold 600\n", "ok\n"}},
                                                                          {"6", {"recurse 100000\n", "ok\n"}},
                                                                          {"7", {"thread 0\n", "ok\n"}},
                                                                          {"8", {"print 3000\n", ""}}});
    here.environment["LC_ALL"] = "de_DE.ISO-8859-1";
    const std::string program = here.copy_program("languages/" + sample().program);
    const Outcome result = here.run(program);
    EXPECT_EQ(result["/language"], sample().name);
    EXPECT_EQ(result.each_test("verdict"), "AC WA RE AC MLE AC AC OLE") << result;

    here.write(program, here.read(program) + "\n)(\n");
    const Outcome broken = here.run(program);
    EXPECT_EQ(broken["/verdict"], "CE") << broken;
    EXPECT_THAT(broken["/message"], HasSubstr(sample().program));
}

INSTANTIATE_TEST_SUITE_P(
    Languages, EachLanguage,
    ::testing::Combine(::testing::ValuesIn(every_level()),
                       ::testing::Values(Sample{"c", "obeys.c"}, Sample{"cpp", "obeys.cpp"},
                                         Sample{"python", "obeys.py"}, Sample{"java", "Obeys.java"},
                                         Sample{"javascript", "obeys.js"}, Sample{"rust", "obeys.rs"})),
    ByName());

class Toolchains : public ::testing::Test {
protected:
    void SetUp() override { here.write_problem("", {{"1", {"", "ok\n"}}}); }

    void write_script(const std::string& path, const std::string& body) const {
        fs::permissions(here.write(path, "#!/bin/sh\n" + body), fs::perms::all & ~fs::perms::others_write);
    }

    void set_table(const std::string& languages) const {
        here.write("home/.config/judge/languages.yaml", "format: 1\nlanguages:\n  " + languages);
    }

    Workspace here;
};

TEST_F(Toolchains, AMissingOneIsNamedWithItsPackage) {
    here.environment["PATH"] = here / "bin";
    const Outcome result = here.run(here.write("Main.java", "class Main {}"));
    EXPECT_EQ(result.status, 3);
    EXPECT_EQ(result["/verdict"], "JE");
    EXPECT_THAT(result["/message"],
                HasSubstr("javac is not installed; install the package default-jdk-headless"));
}

TEST_F(Toolchains, AShimLeadsToTheRealProgramAndABrokenShimIsPassedOver) {
    // The shim forks and reads the home folder, so it could not run in the sandbox.
    here.write("home/version", find_toolchain(LanguageTable().named("python")).tool.native());
    write_script("home/shims/python3", R"(read -r real <~/version; ( "$real" "$@" ))");
    write_script("home/stale/python3", "exit 127");
    here.environment["PATH"] = fmt::format("{0}/stale:{0}/shims", (here / "home").native());
    const Outcome result = here.run(here.write("a.py", "print('ok')"));
    EXPECT_EQ(result["/verdict"], "AC") << result;
}

TEST_F(Toolchains, AToolInTheHomeFolderDoesNotExposeIt) {
    fs::create_directories(here / "home/bin");
    fs::copy_file("/bin/sh", here / "home/bin/shell");
    here.environment["PATH"] = here / "home/bin";
    set_table(R"(shell: {extensions: .sh, tool: shell, run: "{tool} {folder}/{main}"})");
    const std::string program =
        fmt::format("read word <{}; echo ok $word", here.write("home/diary", "dear\n").native());
    const Outcome result = here.run(here.write("a.sh", program));
    EXPECT_EQ(result["/language"], "shell");
    EXPECT_EQ(result["/verdict"], result["/isolation"] == "limits" ? "WA" : "AC") << result;
}

TEST_F(Toolchains, ABrokenOneIsNeverTheStudentsFault) {
    const std::string program = here.copy_program("probes/answers.c");
    for (const std::string change :
         {"c: {flags: -fno-such-flag}", R"(c: {run: "/bin/sh -c false"})", "c: {run: /no/such/file}"}) {
        set_table(change);
        const Outcome result = here.run(program);
        EXPECT_EQ(result["/verdict"], "JE") << change << result;
        EXPECT_EQ(result["/score"], "null");
    }
}

TEST_F(Toolchains, ASpecCanChangeTheFlags) {
    const std::string program = here.write("a.c", "#include <stdio.h>\nint main(void) { puts(WORD); }");
    EXPECT_EQ(here.run(program)["/verdict"], "CE");
    here.write("problems/p.yaml", R"(languages: {c: {flags: [-std=c99, '-DWORD="ok"']}})");
    const Outcome result = here.run(program);
    EXPECT_EQ(result["/verdict"], "AC");
    EXPECT_EQ(result["/flags/0"], "-std=c99");
    here.write("problems/p.yaml", "languages: {c: {flags: -std=c1000}}");
    EXPECT_EQ(here.run(program)["/verdict"], "JE");
    here.write("problems/p.yaml", "languages: {python: {flags: --bogus}}");
    EXPECT_EQ(here.run(here.write("a.py", "print('ok')"))["/verdict"], "JE");
}

TEST_F(Toolchains, StrictFlagsFindNoFaultInWhatWeAdd) {
    const std::string strict = "-Wall -Wextra -Wconversion -Wshadow -pedantic -Werror";
    here.write(
        "problems/p.yaml",
        fmt::format(
            "languages: {{c: {{flags: -std=c89 {0}}}, cpp: {{flags: -std=c++98 -Wold-style-cast {0}}}}}",
            strict));
    for (const std::string name : {"a.c", "a.cpp"}) {
        const Outcome result =
            here.run(here.write(name, "#include <stdio.h>\nint main(void) { return puts(\"ok\") < 0; }\n"));
        EXPECT_EQ(result["/verdict"], "AC") << result;
        EXPECT_EQ(here.run(here.write(name, "int main(void) { int unused; return 0; }\n"))["/verdict"], "CE");
    }
}

TEST_F(Toolchains, NodeLosesNoOutputWhenItExitsAtOnce) {
    here.write_problem("", {{"1", {"", std::string(2'000'000, 'x')}}});
    EXPECT_EQ(here.run(here.write("a.js", "console.log('x'.repeat(2e6)); process.exit(0)"))["/verdict"],
              "AC");
}

TEST_F(Toolchains, JavaScriptModulesAreCheckedToo) {
    EXPECT_EQ(here.run(here.write("a.mjs", "import fs from 'fs'; fs.writeSync(1, 'ok')"))["/verdict"], "AC");
    EXPECT_EQ(here.run(here.write("a.js", "import fs from 'fs'; )("))["/verdict"], "CE");
}

TEST_F(Toolchains, JavaStartsUnderASmallMemoryLimit) {
    const std::string program =
        here.write("A.java", "class A { public static void main(String[] s) { System.out.print(\"ok\"); } }");
    EXPECT_EQ(here.run(program, {"--memory", "16MB"})["/verdict"], "AC");
}

TEST_F(Toolchains, AMemoryLimitAboveTheMachinesStillAllowsThreads) {
    const std::string program =
        here.write("a.py", "import threading\nthreading.Thread(target=print, args=['ok']).start()");
    EXPECT_EQ(here.run(program, {"--memory", "64GB"})["/verdict"], "AC");
}

TEST_F(Toolchains, AFaultInTheUsersTableNamesItsLine) {
    set_table("c:\n    run: '{foldr}/x'");
    const Outcome result = here.judge({"list"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err,
                HasSubstr("languages.yaml:4: run: there is no placeholder {foldr}; did you mean 'folder'?"));
}

}  // namespace
}  // namespace judge::test
