// Reading ICPC packages.
#include "tests/support/package.hpp"

#include "judge/formats/package/globs.hpp"

namespace judge::test {
namespace {

class Packages : public WithPackage {
protected:
    void SetUp() override {
        put({{"problem.yaml", ""}, {".timelimit", "1\n"}});
        add_tests({"sample/1", "secret/2", "secret/10", "secret/3"});
    }
};

TEST_F(Packages, TestsGoByBytesAndStopAtAFailure) {
    for (const std::string& version :
         {std::string(), current, std::string("problem_format_version: 2023-07-draft")}) {
        put({{"problem.yaml", version}, {"data/secret/.gitkeep", ""}});
        const Outcome result = run(printing("n == 2 || n == 3 ? 0 : n + n"), {"--jobs", "4"});
        EXPECT_EQ(result.each_test("name"), "sample/1 secret/10 secret/2 secret/3");
        EXPECT_EQ(summary(result), "WA 0/100: AC AC WA SKIP");
        EXPECT_EQ(summary(run(right)), "AC 100/100: AC AC AC AC");
    }
    EXPECT_EQ(summary(run(printing("n == 2 ? 0 : n + n"), {"--no-skip"})), "WA 0/100: AC AC WA AC");
}

TEST_F(Packages, AZipMayHaveAFolderOrNone) {
    for (const std::string folder : {"", "p/"}) {
        here.write("z.kpp", zip_of({{folder + "problem.yaml", "nmae: x"},
                                    {folder + "domjudge-problem.ini", "name = 'Twice'\ntimelimit='0.5'"},
                                    {folder + "data/secret/1.in", "1"},
                                    {folder + "data/secret/1.ans", "2"}}));
        const Outcome result = here.judge({"run", "z.kpp", here.write("a.c", right)});
        EXPECT_THAT(result.out, AllOf(HasSubstr("Twice"), HasSubstr("0.5 s"), HasSubstr("Accepted")));
        EXPECT_THAT(result.err, HasSubstr("warning: z.kpp/" + folder + "problem.yaml:1: unknown key 'nmae'"));
    }
}

TEST_F(Packages, ALinkMustStayInside) {
    fs::create_symlink("../sample/1.in", here / "p/data/secret/same.in");
    fs::create_symlink("../sample/1.ans", here / "p/data/secret/same.ans");
    const auto zipped = [&] {
        const Outcome made = run_program({"/bin/sh", "-c", R"(cd "$0" && tar czf z.zip p)", here / ""});
        return here.judge({"run", "z.zip", "sent/a.c", "--format", "json"});
    };
    EXPECT_EQ(summary(run(right)), "AC 100/100: AC AC AC AC AC");
    EXPECT_EQ(summary(zipped()), "AC 100/100: AC AC AC AC AC");

    fs::create_symlink(here.write("private.txt", "1"), here / "p/data/secret/out.in");
    EXPECT_THAT(summary(run(right)), HasSubstr("out.in: this link leads out of the package"));
    EXPECT_THAT(summary(zipped()), HasSubstr("out.in: this link leads nowhere, or out of the zip"));
    fs::rename(here / "p/data/secret", here / "p/data/.store");
    fs::create_directory_symlink(".store", here / "p/data/secret");
    EXPECT_THAT(summary(run(right)), HasSubstr("out.in: this link leads out of the package"));
}

TEST_F(Packages, TheTimeLimitHasItsSourcesInOrder) {
    const auto limit = [&](const Lines& flags = {}) {
        const Outcome result = run(right, flags);
        return result["/limits/cpu_seconds"] + " " + result["/time_limit_from"];
    };
    EXPECT_EQ(limit(), "1.0 .timelimit");
    put({{"domjudge-problem.ini", "timelimit = 2\r\n"}});
    EXPECT_EQ(limit(), "2.0 domjudge-problem.ini");
    put({{"problem.yaml", "limits: {time_limit: 3}"}});
    EXPECT_EQ(limit(), "3.0 problem.yaml");
    EXPECT_THAT(run(right).err,
                HasSubstr(".timelimit: this file gives 1 s, but the limit of 3 s from problem.yaml is used"));
    EXPECT_EQ(limit({"--time", "4"}), "4.0 --time");
}

TEST_F(Packages, AMissingTimeLimitIsInferredOnce) {
    fs::remove(here / "p/.timelimit");
    EXPECT_THAT(summary(run(right)), HasSubstr("add --time"));
    put({{"submissions/accepted/slow.c", printing("(spin(n == 2 ? 0.22 : 0), n + n)")},
         {"submissions/accepted/odd.scala", "x"},
         {"submissions/wrong_answer/slower.c", printing("(spin(n == 2 ? 0.55 : 0), 0)")}});
    const Outcome legacy = run(right);
    EXPECT_EQ(legacy["/limits/cpu_seconds"], "2.0");
    EXPECT_THAT(legacy["/time_limit_from"], HasSubstr("accepted/slow.c"));
    EXPECT_EQ(std::distance(fs::directory_iterator(here / "home/.cache/judge/time-limits"), {}), 1);
    EXPECT_EQ(run(right)["/time_limit_from"], legacy["/time_limit_from"]);

    put({{"problem.yaml", "problem_format_version: 2025-09\nlimits: {time_resolution: 0.5}"}});
    EXPECT_EQ(run(right)["/limits/cpu_seconds"], "1.5");
}

TEST_F(Packages, FlagsAreInheritedAndACaseHasItsOwn) {
    put({{"problem.yaml", current},
         {"data/test_group.yaml", "output_validator_args: [float_absolute_tolerance, 1]"},
         {"data/secret/3.yaml", "output_validator_args: []\nhint: Be exact."}});
    const Outcome result = run(printing("n + n + 1"));
    EXPECT_EQ(summary(result), "WA 0/100: AC AC AC WA");
    EXPECT_EQ(result["/tests/3/hint"], "Be exact.");

    put({{"data/secret/3.yaml", "output_validator_args: [case_sensative]"}});
    EXPECT_THAT(summary(run(right)), HasSubstr("did you mean 'case_sensitive'"));
}

TEST_F(Packages, ACaseHasArgumentsAndFiles) {
    put({{"problem.yaml", current + "constants: {factor: 2}"},
         {"data/secret/test_group.yaml", "args: ['{{factor}}']"},
         {"data/sample/1.files/factor.txt", "2"},
         {"include/default/factor.txt", "100"}});
    EXPECT_EQ(summary(run(printing(R"((count > 1 ? atoi(words[1]) : number_in("factor.txt")) * n)"))),
              "AC 100/100: AC AC AC AC");
    EXPECT_EQ(summary(run(printing(R"(n == 1 ? 2 : number_in("factor.txt") / 50 * n)"))),
              "AC 100/100: AC AC AC AC");
}

TEST_F(Packages, AnIncludedDriverStartsTheProgram) {
    put({{"problem.yaml", current + "constants: {zero: {value: 0}}"},
         {"include/c/main.c", "int twice(int);\n" + printing("twice(n) + {{zero}}")},
         {"include/python3/__main__.py", "import mine\nprint(mine.twice(int(input())))"}});
    EXPECT_EQ(run("int twice(int n) { int a[1][1] = {{n}}; return 2 * a[0][0]; }")["/verdict"], "AC");
    EXPECT_EQ(here.run(here.write(
                  "mine.py", "def twice(n): return 2 * n\nif __name__ == '__main__': input()"))["/verdict"],
              "AC");
}

TEST_F(Packages, AValidatorMayHaveScripts) {
    put({{"problem.yaml", "validation: custom\nvalidator_flags: 1"},
         {"data/secret/testdata.yaml", "output_validator_flags: 2"},
         {"output_validators/v/build", "#!/bin/sh\nset -e\ncc -o made check.c\nchmod +x made\n"},
         {"output_validators/v/run", "#!/bin/sh\nhere=$(dirname \"$0\")\ncd /\n\"$here/made\" \"$@\"\n"},
         {"output_validators/v/check.c",
          in_c(
              R"(say("teammessage.txt", words[count - 1]); return hear() == number_in(words[2]) ? 42 : 43;)")}});
    EXPECT_EQ(run(right)["/verdict"], "AC");
    EXPECT_THAT(run(printing("n == 1 ? 2 : 0"))["/tests/1/message"], HasSubstr("says: 2"));

    put({{"output_validators/w.c", in_c("return 43;")}});
    EXPECT_EQ(run(right)["/verdict"], "WA");
    put({{"output_validators/w.c", in_c("return 0;")}});
    EXPECT_EQ(run(right)["/verdict"], "JE");
}

TEST_F(Packages, WhatCannotBeReadIsRefusedByName) {
    for (const auto& [text, words] :
         Files{{"type: submit-answer", "not checked: this judge runs programs"},
               {"problem_format_version: 2031-01", "upgrade judge"},
               {"validation: custom", "output_validators: problem.yaml requires exactly"},
               {"limits: {memory: lots}", "problem.yaml:1: memory"}}) {
        put({{"problem.yaml", text}});
        EXPECT_THAT(summary(run(right)), HasSubstr(words));
    }
    put({{"problem.yaml", ""}, {"data/secret/lone.in", ""}});
    EXPECT_THAT(summary(run(right)), HasSubstr("add lone.ans"));
}

TEST_F(Packages, AClassIsGradedOnOne) {
    put({{"problem.yaml", current}, {"data/secret/10.yaml", "full_feedback: true"}});
    here.write("class/al.c", right);
    here.write("class/bo.c", printing("n == 10 ? 77 : n + n"));
    here.write("class/cy.c", printing("n == 2 ? 77 : n + n"));
    const Lines command = {"grade", "p", "class", "--out", "out", "--format", "json"};
    EXPECT_EQ(here.judge(command).each("/students", {"score"}), (Lines{"100", "0", "0"}));
    EXPECT_THAT(here.read("out/feedback/bo.txt"), HasSubstr("77"));
    EXPECT_THAT(here.read("out/feedback/cy.txt"), Not(HasSubstr("77")));

    put({{"data/secret/test_group.yaml", "output_validator_args: [float_tolerance, 99]"}});
    EXPECT_EQ(here.judge(command).each("/students", {"score"}), Lines(3, "100"));
}

TEST(Globs, AsSubmissionsYamlHasThem) {
    using package::matches_glob;
    EXPECT_TRUE(matches_glob("accepted", "accepted/a.py"));
    EXPECT_TRUE(matches_glob("*/a.{ py ,cpp}", "accepted/a.py"));
    EXPECT_TRUE(matches_glob("secret/{,1}{2,3}", "secret/3"));
    EXPECT_FALSE(matches_glob("accept", "accepted/a.py"));
    EXPECT_FALSE(matches_glob("*.py", "accepted/a.py"));
    EXPECT_FALSE(matches_glob("secret/[0-9]", "secret/3"));
}

}  // namespace
}  // namespace judge::test
