#include "judge/formats/spec.hpp"

#include <fmt/format.h>

#include "judge/base/words.hpp"
#include "judge/formats/bare_folder.hpp"
#include "judge/formats/catalogue.hpp"
#include "tests/support/workspace.hpp"
#include "tests/support/zips.hpp"

namespace judge::test {
namespace {

using namespace std::chrono_literals;

class Spec : public ::testing::Test {
protected:
    void add_tests(const std::vector<std::string>& names) const {
        for (const std::string& name : names) {
            here.write_problem("", {{name, {"", ""}}});
        }
    }

    [[nodiscard]] Problem load(const std::string& text) const {
        return load_spec(here.write("problems/p.yaml", text), {{"cpp", "python"}, {".cpp", ".py"}});
    }

    [[nodiscard]] std::string faults_in(const std::string& text) const {
        try {
            return "no fault in " + load(text).id;
        } catch (const InputError& error) {
            return replace_all(error.what(), (here / "").native(), "");
        }
    }

    [[nodiscard]] std::string points(const std::string& text) const {
        std::vector<std::string> parts;
        for (const Group& group : load(text).groups) {
            parts.push_back(fmt::format("{}={}", group.name, format_number(group.points)));
        }
        return join(parts, " ");
    }

    Workspace here;
};

TEST_F(Spec, EverythingIsOptional) {
    add_tests({"1"});
    const fs::path reference = here.write("reference/p/solution.py", "");
    here.write("reference/p/solution.pdf", "");
    const Problem problem = load("");
    EXPECT_EQ(problem.name, "p");
    EXPECT_EQ(problem.reference, reference);
    EXPECT_EQ(problem.comparison.kind, Comparison::Kind::lines);
    const RunLimits limits = resolve(problem.limits);
    EXPECT_EQ(std::tie(limits.time, limits.wall), std::tuple(2s, 5s));
    EXPECT_EQ(std::tie(limits.memory, limits.output, limits.source),
              std::tuple(megabytes(256), megabytes(8), kilobytes(256)));
}

TEST_F(Spec, UntidyOnesReadLikeCleanOnes) {
    add_tests({"1"});
    const std::string clean = "limits:\n  time: 1.5s\n  memory: 64MB\nchecker: {float: 0.001}\n";
    std::string utf16 = "\xFF\xFE";
    for (const char c : clean) {
        utf16 += {c, '\0'};
    }
    for (const std::string& text : std::initializer_list<std::string>{
             clean, utf16, "\xEF\xBB\xBF" + replace_all(clean, "\n", "\r\n"), replace_all(clean, "\n", "\r"),
             "---\n" + clean + "---\n", "# caf\xE9\n" + clean,
             "limits: {time: 1,5 s, memory: 64 mb}\nchecker: {float: 0,001}",
             "limits:\n  time: 1,5 s\n  memory:\u00a064\nchecker:\n  float: 1e-3"}) {
        const Problem problem = load(text);
        EXPECT_EQ(problem.limits.time, 1500ms) << text;
        EXPECT_EQ(problem.limits.memory, megabytes(64)) << text;
        EXPECT_EQ(problem.comparison.tolerance, 0.001) << text;
    }
}

TEST_F(Spec, FaultsGiveLineCauseAndFix) {
    add_tests({"secret/a/1", "secret/b/1"});
    for (const auto& [text, fault] : std::initializer_list<std::pair<std::string, std::string>>{
             {"name: x\nlimts: {}", "2: unknown key 'limts'; did you mean 'limits'?"},
             {"limits:\n  memroy: 1", "2: unknown key 'memroy'; did you mean 'memory'?"},
             {"limits: {time:1s}", "1: unknown key 'time:1s'; put a space after the colon"},
             {"limits:\n  time: -1s", "2: time: '-1s' is negative"},
             {"limits:\n  time: 0", "2: time: '0' is out of range"},
             {"limits:\n  time: 2000",
              "2: time: '2000' is out of range; give 0.01 s to 600 s (the default unit is seconds)"},
             {"limits:\n  memory: 268435456", "2: memory: '268435456' is out of range"},
             {"limits:\n  output: 8", "2: output: '8' needs a unit"},
             {"limits:\n  time:\nname: x", "2: time: the value is missing"},
             {"limits: {time: 2s, wall: 1s}", "1: limits: 'wall' is shorter than 'time'"},
             {"limits: 2s", "1: limits: entries like 'key: value' were expected"},
             {"name: x\nlimits: {time: 1s", "2: this is not valid YAML"},
             {"limits:\n\ttime: 1s", "2: "},
             {"name: a\nname: b", "2: 'name' is already set on line 1"},
             {"name: a\n---\nlimits: {time: 1s}", "3: a second YAML document"},
             {"format: 2\nnew: key", "1: this judge reads format 1, not '2'"},
             {"checker: token", "1: checker: 'token' is not known; did you mean 'tokens'?"},
             {"checker: float", "1: checker: 'float' needs a tolerance"},
             {"checker: program", "1: checker: 'program' needs a path"},
             {"checker: {float: 0.1, args: a}", "1: checker: write either"},
             {"stress: {al: x}", "1: unknown key 'al'; did you mean 'all'?"},
             {"checker: {float: 6}", "1: float: '6' is out of range"},
             {"reference: nowhere.cpp", "1: reference: problems/nowhere.cpp does not exist"},
             {"\ntests: ../nothing", "2: there are no tests in nothing"},
             {"languages: {pyton: {time: 2x}}",
              "1: pyton: this language is not known; did you mean 'python'?"},
             {"groups: {c: {points: 1}}", "1: c: no folder of tests is called 'c'"},
             {"groups: {a: {points: 100}}", "1: groups: the stated points leave nothing"},
             {"groups:\n  a: {needs: b}\n  b: {needs: a}", "3: needs: needing 'a' creates a cycle"},
             {"generate: [{test: ../x, input: a}]", "1: generate: each item needs a 'test'"},
             {"generate:\n- {test: x, count: 2}\n- {test: x-2}", "3: generate: the test 'x-2' is made twice"},
             {"name: &a [*a]", "1: this is nested too deeply"}}) {
        EXPECT_THAT(faults_in(text), ::testing::StartsWith("problems/p.yaml:" + fault));
    }
}

TEST_F(Spec, AllFaultsAreReportedAtOnce) {
    add_tests({"1"});
    EXPECT_EQ(split(faults_in("nam: x\nlimits: {time: -1, memory: lots}\nchecker: best"), '\n').size(), 4U);
}

TEST_F(Spec, AliasesCannotExhaustMemory) {
    std::string text = "a0: &a0 [x, x, x, x, x, x, x, x]\n";
    for (int level = 1; level < 12; ++level) {
        text += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}]\n", level, level - 1);
    }
    EXPECT_THAT(faults_in(text), HasSubstr("aliases expand too far"));
}

TEST_F(Spec, LanguagesCanHaveOtherLimits) {
    add_tests({"1"});
    const Problem problem =
        load("limits: {time: 1s}\nlanguages: {python: {time: 3x, memory: 512}, cpp: {time: 0.5s}}");
    const RunLimits python = resolve(problem.limits, problem.rules_for("python"));
    EXPECT_EQ(std::tie(python.time, python.wall, python.memory), std::tuple(3s, 7s, megabytes(512)));
    EXPECT_EQ(resolve(problem.limits, problem.rules_for("cpp")).time, 500ms);
    EXPECT_EQ(resolve(problem.limits, problem.rules_for("java")).time, 1s);
}

TEST_F(Spec, SamplesComeFirstThenNamesWithNumbersByValue) {
    add_tests({"secret/10", "secret/9", "sample/2", "extra/1"});
    here.write("testcases/p/secret/._9.in", "");
    std::vector<std::string> names;
    std::ranges::transform(load("").tests, std::back_inserter(names), &judge::Test::name);
    EXPECT_THAT(names, ::testing::ElementsAre("sample/2", "extra/1", "secret/9", "secret/10"));
}

TEST_F(Spec, SecretTestsShareWhatIsLeftOf100Points) {
    add_tests({"sample/1", "Samples/2"});
    EXPECT_EQ(points(""), "sample=100");
    add_tests({"secret/1", "secret/big/1", "secret/big/deeper/2", "secret/small/1"});
    EXPECT_EQ(points(""), "sample=0 secret=25 big=50 small=25");
    EXPECT_EQ(points("groups: {big: {points: 70}}"), "sample=0 secret=15 big=70 small=15");
    EXPECT_EQ(points("groups: {secret: {points: 1}, secret/big: {points: 2,5}, small: {points: 3}}"),
              "sample=0 secret=1 big=2.5 small=3");
}

TEST_F(Spec, HalfATestIsNeverDroppedInSilence) {
    add_tests({"1"});
    here.write("testcases/p/2.in", "");
    EXPECT_THAT(faults_in(""), HasSubstr("testcases/p/2.in has no answer file, and there is no reference"));
    EXPECT_THROW(load_bare_folder(here / "testcases/p"), InputError);
    here.write("testcases/p/3.ans", "");
    EXPECT_THAT(faults_in(""), HasSubstr("testcases/p/3.ans: this answer has no input; add 3.in"));
}

class TestFolders : public ::testing::Test {
protected:
    /// `files` are separated by spaces. Gives each test as NAME=INPUT,ANSWER and then each warning, or else
    /// the error.
    [[nodiscard]] std::string read(const std::string& files) const {
        fs::remove_all(here / "t");
        for (const std::string& file : split_words(files)) {
            here.write("t/" + file, "");
        }
        std::vector<std::string> parts;
        try {
            const Problem problem = load_bare_folder(here / "t");
            for (const judge::Test& test : problem.tests) {
                parts.push_back(
                    fmt::format("{}={},{}", test.name, test.input.native(), test.answer.native()));
            }
            std::ranges::copy(loading_warnings(problem), std::back_inserter(parts));
        } catch (const InputError& error) {
            parts = {error.what()};
        }
        return replace_all(join(parts, " "), (here / "t/").native(), "");
    }

    Workspace here;
};

TEST_F(TestFolders, AsOtherJudgesNameThem) {
    for (const auto& [name, input, answer] :
         std::vector<std::array<std::string, 3>>{{"00", "input/input00.txt", "output/output00.txt"},
                                                 {"1", "in/1.txt", "out/1.txt"},
                                                 {"1", "input/1.in", "output/1.out"},
                                                 {"1", "input1.txt", "output1.txt"},
                                                 {"1", "input1.in", "output1.out"},
                                                 {"01", "01", "01.a"},
                                                 {"o", "o.in", "o.sol"},
                                                 {"1", "1.dat", "1.ans"},
                                                 {"1", "I.1", "O.1"},
                                                 {"Test1/SUM", "Test1/SUM.INP", "Test1/sum.out"},
                                                 {"sum.1a", "sum.in.1a", "sum.out.1a"},
                                                 {"big", "big_in.txt", "big_out.txt"},
                                                 {"7", "7/input.txt", "7/expected.txt"},
                                                 {"7", "7/input.txt", "7/expected_output.txt"},
                                                 {"sample/1", "sample/in1", "sample/ans1"},
                                                 {"test", "input.txt", "output.txt"}}) {
        EXPECT_EQ(read(fmt::format("{} {} README notes.txt input_validator.py output_validator.py a.out",
                                   input, answer)),
                  fmt::format("{}={},{}", name, input, answer));
    }
}

TEST_F(TestFolders, HalfATestIsAnErrorInEveryNaming) {
    EXPECT_THAT(read("I.1 O.1 I.2"), HasSubstr("I.2: this input has no answer"));
    EXPECT_THAT(read("01 01.a 02"), HasSubstr("02: this input has no answer"));
    EXPECT_THAT(read("in/1 out/1 out/2"), HasSubstr("out/2: this answer has no input"));
    EXPECT_THAT(read("input1.txt 1.inp output1.txt"), HasSubstr("have the same role"));
}

TEST_F(TestFolders, TheUsualNamesComeFirst) {
    EXPECT_EQ(read("input/in1.in input/in1.out input/in1.sol 2.sol I.3 4"),
              "input/in1=input/in1.in,input/in1.out");
    EXPECT_THAT(read("1.in 1.ans I.2 O.2"),
                ::testing::StartsWith("1=1.in,1.ans O.2: this answer is not used"));
}

TEST_F(TestFolders, AnotherJudgesSettingsAreNamed) {
    EXPECT_THAT(read("problem.xml tests/01 tests/01.a statements/example.01 statements/example.01.a"),
                ::testing::StartsWith(
                    "tests/01=tests/01,tests/01.a problem.xml: this looks like a settings file for Polygon"));
    EXPECT_THAT(read("task.yaml input/input0.txt output/output0.txt att/input1.txt"),
                HasSubstr("output0.txt task.yaml:"));
    EXPECT_THAT(read("init.yml data.zip"),
                AllOf(HasSubstr("data.zip, give that zip"), HasSubstr("init.yml:")));
    EXPECT_THAT(read("problem.yaml testdata/config.yaml testdata/1.in testdata/1.out"),
                AllOf(HasSubstr("1=testdata/1.in"), HasSubstr(" problem.yaml:"), HasSubstr("config.yaml:")));
    EXPECT_EQ(load_bare_folder(here / "t/testdata").warnings.size(), 2U);
    EXPECT_EQ(load_spec(here.write("t/problem.yaml", "tests: testdata"), {}).warnings.size(), 1U);
}

TEST_F(TestFolders, InAZip) {
    here.write("init.yml", "");
    const fs::path zip =
        here.write("sum.zip", zip_of({{"data/I.1", ""}, {"data/O.1", ""}, {"__MACOSX/data/._I.1", ""}}));
    const Problem problem = Catalogue(here / "", here / "none", {}).load(zip);
    EXPECT_EQ(problem.id + " " + problem.tests.at(0).name, "sum 1");
    EXPECT_THAT(loading_warnings(problem), ElementsAre(HasSubstr("DMOJ")));
}

TEST_F(TestFolders, EveryCommandNamesTheSettings) {
    here.write_problem("", {{"sample/1", {"1\n", "1\n"}}});
    here.write("testcases/p/init.yml", "");
    here.write("class/al.py", "print(1)");
    for (const char* command :
         {"run p class/al.py", "verify p", "stress p class/al.py", "show p", "list", "generate p",
          "pack p --for students --out p.zip", "grade p class --out out"}) {
        const Outcome result = here.judge(split_words(command));
        EXPECT_THAT(result.out + result.err, HasSubstr("init.yml: this looks like")) << command;
    }
    EXPECT_THAT(here.read("out/results.json"), HasSubstr("init.yml"));
    EXPECT_THAT(here.read("out/report.html"), HasSubstr("init.yml"));
}

TEST_F(Spec, TheNearestCourseWins) {
    add_tests({"1"});
    here.write("week/problems/p.yaml", "name: Nearer\ntests: ../../testcases/p");
    here.write("installed/q.yaml", "tests: ../testcases/p");
    const Catalogue catalogue(here / "week/deep/down", here / "installed", {});
    EXPECT_EQ(catalogue.load("p").name, "Nearer");
    EXPECT_EQ(catalogue.load("q").name, "q");
    EXPECT_EQ(catalogue.specs().size(), 2U);
}

}  // namespace
}  // namespace judge::test
