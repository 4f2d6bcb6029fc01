#include <csignal>

#include "judge/base/archive.hpp"
#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "tests/support/processes.hpp"
#include "tests/support/workspace.hpp"

namespace judge::test {
namespace {

class RunOptions : public ::testing::Test {
protected:
    void SetUp() override {
        here.write_problem("groups: {large: {needs: small}}", {{"sample/1", {"2\n", "4\n"}},
                                                               {"secret/small/1", {"3\n", "6\n"}},
                                                               {"secret/small/2", {"4\n", "8\n"}},
                                                               {"secret/large/1", {"77\n", "154\n"}}});
        here.write("reference/p/solution.py", "print(2 * int(input()))  # top secret");
        here.write("reference/p/validator.py", "assert int(input()) < 100, 'too large'");
        here.write("square.py", "print(int(input()) ** 2)");
    }

    Workspace here;
};

TEST_F(RunOptions, SomeTestsGiveAVerdictAndNoScore) {
    for (const auto& [flags, names, scope] :
         std::initializer_list<std::tuple<std::vector<std::string>, std::string, std::string>>{
             {{"--samples"}, "sample/1", "samples-only"},
             {{"--test", "secret/large/1"}, "secret/large/1", "chosen-tests"},
             {{"--test", "2"}, "secret/large/1", "chosen-tests"},
             {{"--test", "small", "--test", "testcases/p/sample/1.in"},
              "sample/1 secret/small/1 secret/small/2",
              "chosen-tests"}}) {
        const Outcome result = here.run("square.py", flags);
        EXPECT_EQ(std::tuple(result.each_test("name"), result["/scope"], result["/score"]),
                  std::tuple(names, scope, "null"));
        EXPECT_THAT(result.each_test("verdict"), Not(HasSubstr("SKIP")));
    }
    EXPECT_THAT(here.run("square.py", {"--test", "sample/11"}).err, HasSubstr("did you mean 'sample/1'?"));
    EXPECT_THAT(here.run("square.py", {"--test", "5"}).err, HasSubstr("from 1 to 4"));
}

TEST_F(RunOptions, FailFastStopsAtTheFirstFailure) {
    const Outcome result = here.run("square.py", {"--fail-fast", "-j", "1"});
    EXPECT_EQ(std::tuple(result.each_test("verdict"), result["/score"], result.status),
              std::tuple("AC SKIP WA SKIP", "null", 1));
    EXPECT_EQ(here.run("reference/p/solution.py", {"--fail-fast"})["/score"], "100");
}

TEST_F(RunOptions, AFailureEndsWithACommandThatRepeatsIt) {
    const std::string name = "it's $HOME\n.py";
    here.write(name, here.read("square.py"));
    const std::string command = split(here.judge({"run", "p", name, "--time", "1,5"}).out, '\n').back();
    EXPECT_THAT(command, ::testing::EndsWith("--time 1.5s --test secret/small/1"));
    const Outcome again =
        run_program({"/bin/bash", "-c", "cd \"$0\" &&" + command + " --no-cache --format json", here / ""});
    EXPECT_EQ(again.each_test("name") + again["/verdict"], "secret/small/1WA") << again;
}

TEST_F(RunOptions, OnesOwnInputIsComparedWithTheReference) {
    const Outcome wrong = here.run("square.py", {"--input", here.write("mine.txt",
                                                                       "\xEF\xBB\xBF"
                                                                       "5\r\n")});
    EXPECT_EQ(std::tuple(wrong.status, wrong["/tests/0/message"]),
              std::tuple(1, "Line 1 differs: expected '10' but found '25'."));

    const Outcome typed = run_program({here / "bin/judge", "run", here / "problems/p.yaml",
                                       here / "square.py", "--input", "-", "--no-cache"},
                                      "2");
    EXPECT_THAT(typed.out, AllOf(HasSubstr("Accepted (AC): your input only"), HasSubstr("| 4\n")));

    const Outcome illegal = here.run("square.py", {"--input", here.write("mine.txt", "100")});
    EXPECT_EQ(illegal.status, 2);
    EXPECT_THAT(illegal.err, AllOf(HasSubstr("mine.txt: this input is not valid for the problem"),
                                   HasSubstr("too large")));
}

TEST_F(RunOptions, EmptyLinesAfterOnesOwnInputGoOnlyIfTheyAreIllegal) {
    const std::vector<std::string> flags = {"--input", here.write("mine.txt", "2\n\n\n")};
    here.write("size.py", "print(len(open(0).read()))");
    EXPECT_EQ(here.run("size.py", flags)["/output"], "4\n");
    here.write("reference/p/validator.py", "assert open(0).read().count('\\n') == 1");
    EXPECT_EQ(here.run("size.py", flags)["/output"], "2\n");
}

TEST_F(RunOptions, WatchJudgesEverySaveWithTheLastFailureFirst) {
    const Descriptor log = memory_file();
    Running judge = here.start({"run", "p", "square.py", "--watch"}, log.get());
    std::size_t read = 0;
    const auto next_round = [&] {
        const std::string mark = "Waiting for the next save";
        EXPECT_TRUE(eventually([&] { return log.read_all().find(mark, read) != std::string::npos; }));
        const std::string all = log.read_all();
        return all.substr(std::exchange(read, all.size()));
    };
    EXPECT_THAT(next_round(), AllOf(HasSubstr("First failure: secret/small/1"), HasSubstr("score 0/100")));
    write_file_atomically(here / "square.py", "print(0)");
    EXPECT_THAT(next_round(), HasSubstr("First failure: secret/small/1"));
    write_file_atomically(here / "square.py", "");
    EXPECT_THAT(next_round(), HasSubstr("this file is empty"));
    write_file_atomically(here / "square.py", "print(2 * int(input()))");
    EXPECT_THAT(next_round(), HasSubstr("score 100/100"));
    ::kill(judge.id(), SIGINT);
    EXPECT_EQ(judge.finish().status, -SIGINT);
    EXPECT_TRUE(fs::is_empty(here / "scratch"));
}

class StudentPack : public RunOptions {
protected:
    /// Returns all that the pack holds, and removes the course.
    [[nodiscard]] std::string pack(std::vector<std::string> flags = {}) const {
        flags.insert(flags.begin(), {"pack", "p", "--for", "students", "--out", "p.zip"});
        EXPECT_EQ(here.judge(flags).status, 0);
        std::string all;
        for (const ArchiveEntry& entry : ArchiveReader().read(
                 open_file(here / "p.zip"), [](const std::string&, Bytes) { return true; })) {
            all += entry.name + "\n" + entry.contents;
        }
        for (const char* folder : {"problems", "reference", "testcases"}) {
            fs::remove_all(here / folder);
        }
        return all;
    }

    [[nodiscard]] Outcome check(const std::string& source, std::vector<std::string> flags = {}) const {
        flags.insert(flags.begin(), {"run", "p.zip", here.write("a.py", source), "--format", "json"});
        return here.judge(flags);
    }
};

TEST_F(StudentPack, HoldsTheRulesAndNothingSecret) {
    here.write("problems/p.md", "Double it.");
    here.write("problems/p.yaml",
               "# top secret\nname: 'a: \"b\"'\nlimits: {time: 1.25s, wall: 9s, source: 50000B}\nchecker: "
               "{float: 1e-9}\n"
               "languages: {python: {time: 3x, flags: -O}}\nignore: prompts\nallowed_languages: python\n"
               "hints: {sample: Think., large: top secret}\ngenerate: [{test: secret/large/1, input: 77}]");
    here.write("testcases/p/sample/2.in", "5\n");
    const Outcome original = here.run("square.py");
    EXPECT_THAT(pack(), AllOf(HasSubstr("Double it."), Not(HasSubstr("top secret")), Not(HasSubstr("77")),
                              Not(HasSubstr("large"))));

    const Outcome packed = check(here.read("square.py"));
    for (const char* rule :
         {"/problem", "/limits", "/checker", "/flags", "/ignore", "/tests/1/message", "/tests/1/hint"}) {
        EXPECT_EQ(packed[rule], original[rule]) << rule;
    }
    EXPECT_EQ(std::tuple(packed.each_test("verdict"), packed["/score"]), std::tuple("AC WA", "null"));
    EXPECT_THAT(here.judge({"run", "p.zip", "a.py"}).out,
                AllOf(HasSubstr("Wrong answer (WA): samples only"), Not(HasSubstr("points"))));
    EXPECT_THAT(here.judge({"show", "p.zip"}).out,
                AllOf(HasSubstr("Double it."), HasSubstr("Languages: python")));
}

TEST_F(StudentPack, OnesOwnInputIsOnlyRun) {
    std::ignore = pack();
    const Outcome result = check("print(input() + '!')", {"--input", here.write("mine.txt", "500")});
    EXPECT_EQ(std::tuple(result.status, result["/verdict"], result["/output"]),
              std::tuple(0, "null", "500!\n"));
    EXPECT_EQ(check("1 / 0", {"--input", "mine.txt"})["/verdict"], "RE");
    EXPECT_THAT(here.judge({"stress", "p.zip", "a.py"}).err,
                HasSubstr("p.zip: a pack for students has no reference"));
}

TEST_F(StudentPack, WithoutItsCheckerNeverRejectsAnOutput) {
    here.write("reference/p/checker.py", "exit(42)  # top secret");
    EXPECT_THAT(pack(), Not(HasSubstr("top secret")));
    EXPECT_EQ(check("print(4)")["/verdict"], "AC");
    const Outcome other = check("print(5)");
    EXPECT_EQ(other["/verdict"], "JE");
    EXPECT_THAT(other["/message"], HasSubstr("This pack does not include the checker"));
}

TEST_F(StudentPack, TakesTheCheckerOnlyWhenTold) {
    here.write("reference/p/checker.py", "exit(42 if input() == '5' else 43)");
    EXPECT_THAT(pack({"--with-checker"}), Not(HasSubstr("top secret")));
    EXPECT_EQ(check("print(5)")["/verdict"] + check("print(4)")["/verdict"], "ACWA");
}

TEST_F(StudentPack, IsRefusedWithoutSamples) {
    fs::remove_all(here / "testcases/p/sample");
    EXPECT_THAT(here.judge({"pack", "p", "--for", "students", "--out", "p.zip"}).err,
                HasSubstr("no samples"));
    EXPECT_FALSE(fs::exists(here / "p.zip"));
}

}  // namespace
}  // namespace judge::test
