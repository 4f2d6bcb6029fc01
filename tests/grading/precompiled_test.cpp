// Precompiled files and Python's quick start change how long things take, and nothing else.
#include <fmt/format.h>

#include "tests/support/workspace.hpp"

namespace judge::test {
namespace {

class PrecompiledFiles : public ::testing::Test {
protected:
    void SetUp() override { here.write_problem("", {{"1", {"", "ok\n"}}}); }

    /// Each is a new program, which has to be compiled.
    Outcome run_new(const std::string& name, const std::string& source) {
        return here.run(here.write("sent/" + name, fmt::format("{}\n// {}", source, ++edits_)));
    }

    [[nodiscard]] fs::path precompiled_file(const std::string& name) const {
        for (const fs::directory_entry& entry :
             fs::recursive_directory_iterator(here / "home/.cache/judge")) {
            if (entry.path().filename() == name) {
                return entry;
            }
        }
        return {};
    }

    Workspace here;

private:
    int edits_ = 0;
};

TEST_F(PrecompiledFiles, OneIsMadeTheThirdTimeAndAgainIfDamaged) {
    here.write("home/.config/judge/languages.yaml", R"(languages:
  echo: {extensions: .echo, tool: cat, run: '{tool} /dev/null {kit_flags}',
         kit: {make: [/bin/sh, -c, 'echo ok >word'], run_flags: '{kit}/word', for_sources_starting: 'use kit'}})");
    const auto verdicts = [&](const std::string& source) {
        std::string all;
        for (int time = 0; time < 4; ++time) {
            all += run_new("a.echo", source)["/verdict"] + " ";
        }
        return all;
    };
    EXPECT_EQ(verdicts("/* a */ // b\nuse  kit"), "WA WA AC AC ");
    EXPECT_EQ(verdicts("define x\nuse kit"), "WA WA WA WA ");
    here.write(precompiled_file("word"), "not ok\n");
    EXPECT_EQ(verdicts("use kit"), "WA WA AC AC ");
    EXPECT_EQ(here.run("sent/a.echo", {"--no-cache"})["/verdict"], "WA");
}

TEST_F(PrecompiledFiles, APrecompiledHeaderChangesNothingThatCompiles) {
    const std::string header = "#include <bits/stdc++.h>\n";
    const std::string broken = header + "int main() { std::vector<int> v = 1; }";
    const std::string message = run_new("a.cpp", broken)["/message"];
    for (const std::string& opening :
         {header, header + header, "#define _GLIBCXX_DEBUG\n" + header + "std::__debug::vector<int> v;\n"}) {
        EXPECT_EQ(run_new("a.cpp", opening + "int main() { std::cout << \"ok\"; }")["/verdict"], "AC")
            << opening;
    }
    EXPECT_NE(precompiled_file("stdc++.h.gch"), "");
    EXPECT_EQ(run_new("a.cpp", broken)["/message"], message);
}

TEST_F(PrecompiledFiles, JavaStartsFromItsArchive) {
    const std::string source = R"(public class Main { public static void main(String[] s) {
        boolean isShared = System.getProperty("java.vm.info").contains("sharing");
        String flags = java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments().toString();
        System.out.println(isShared && flags.contains("java.jsa") ? "ok" : "not yet"); } })";
    EXPECT_EQ(run_new("Main.java", source)["/verdict"], "WA");
    EXPECT_EQ(run_new("Main.java", source)["/verdict"], "AC");
    EXPECT_EQ(run_new("Main.java", source)["/verdict"], "AC");
}

TEST_F(PrecompiledFiles, PythonRunsAsIfStartedPlainly) {
    here.write("home/.config/judge/languages.yaml",
               "languages: {plain: {extensions: .plain, tool: python3, locate: [-c, 'import sys; "
               "print(sys.executable)'], run: '{tool} {folder}/{main}'}}");
    const std::string source = R"(import sys
type = next = filter = None
def depth(n):
    try: return depth(n + 1)
    except RecursionError: return n
try: import no_such_module
except ImportError: pass
print(__name__, sys.argv == [__file__], sorted(globals()), depth(0) > 995, 'site' in sys.modules)
print(sum(path.endswith('-packages') for path in sys.path))
exit())";
    const std::string plain =
        here.run(here.write("sent/a.plain", source), {"--input", "testcases/p/1.in"})["/output"];
    EXPECT_THAT(plain, HasSubstr("__main__ True"));
    const Outcome quick = here.run(here.write("sent/a.py", source), {"--input", "testcases/p/1.in"});
    EXPECT_EQ(std::tuple(quick["/output"], quick.status), std::tuple(plain, 0));
    EXPECT_THAT(here.judge({"run", "p", here.write("sent/a.py", "type = 1\n1 / 0")}).out,
                AllOf(HasSubstr("line 2"), Not(HasSubstr("start.py"))));
}

}  // namespace
}  // namespace judge::test
