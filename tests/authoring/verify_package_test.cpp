#include "tests/support/package.hpp"

namespace judge::test {
namespace {

class VerifyPackage : public WithPackage {
protected:
    void SetUp() override {
        put({{"problem.yaml",
              "problem_format_version: 2025-09\nlimits: {time_limit: 0.2, memory: 64}\nconstants: {most: 9}"},
             {"input_validators/range.c",
              in_c("return hear() <= (count > 1 ? atoi(words[1]) : {{most}}) ? 42 : 43;")},
             {"submissions/accepted/a.c", right}});
        add_tests({"sample/1", "secret/2", "secret/3"});
    }
};

TEST_F(VerifyPackage, ExamplesGetWhatTheirFoldersName) {
    put({{"submissions/accepted/upper.C",
          "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }"},
         {"submissions/wrong_answer/a.c", printing("n == 2 ? 0 : n + n")},
         {"submissions/time_limit_exceeded/a.c", printing("(spin(n == 2 ? 2 : 0), n + n)")},
         {"submissions/run_time_error/hog.c",
          printing("*(volatile char*)memset(malloc(n << 27), 1, n << 27)")},
         {"submissions/mixed/a.c", "/* @EXPECTED_RESULTS@: COMPILER-ERROR, TIMELIMIT */ ?"}});
    const Outcome result = verify();
    EXPECT_EQ(result["/findings"], "[]");
    EXPECT_EQ(result.each("/problems/0/solutions", {"verdict"}),
              (Lines{"AC", "AC", "CE", "MLE", "TLE", "WA"}));
}

TEST_F(VerifyPackage, AnAcceptedExampleWithoutAllPointsIsPointedOut) {
    put({{"problem.yaml", "type: scoring\nconstants: {most: 9}"},
         {".timelimit", "1"},
         {"data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample"},
         {"data/sample/testdata.yaml", "grader_flags: sum"},
         {"data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted\naccept_score: 50"},
         {"submissions/accepted/half.c", printing("n == 3 ? 0 : n + n")}});
    const Outcome result = verify();
    EXPECT_EQ(result.each("/problems/0/solutions", {"verdict", "score", "max_score"}),
              (Lines{"AC 100 100", "AC 50 100"}));
    EXPECT_THAT(
        result.each("/findings", {"severity", "file", "message"}),
        ElementsAre(AllOf(HasSubstr("warning p/submissions/accepted/half.c"), HasSubstr("only 50 of 100"))));
    EXPECT_THAT(here.judge({"verify", "p"}).out, ::testing::ContainsRegex("half.c +AC +50/100"));

    for (const auto& [value, finding] :
         Files{{"50", ""}, {"60.0", "scores 50, but 60 is expected"}, {"lots", "'lots' is not a verdict"}}) {
        put({{"submissions/accepted/half.c",
              "/* @EXPECTED_SCORE@: " + value + " */\r\n" + printing("n == 3 ? 0 : n + n")}});
        EXPECT_THAT(verify()["/findings"], HasSubstr(finding.empty() ? "[]" : finding));
    }
}

TEST_F(VerifyPackage, AnAnnotationCountsInAnyFileOfAFolder) {
    put({{"submissions/mixed/a/main.c", "#include \"note.h\"\n" + printing("0")},
         {"submissions/mixed/a/note.h", "// @expected_results@: wrong-answer\n"},
         {"submissions/mixed/b.c", "// @EXPECTED_SCORE@: WRONG-ANSWER\n" + right}});
    EXPECT_THAT(verify().each("/findings", {"file", "message"}),
                ElementsAre(AllOf(HasSubstr("mixed/b.c"), HasSubstr("gets AC, but WA is expected"))));
}

TEST_F(VerifyPackage, TheTimeLimitAndThePythonCanBeChosen) {
    // A second Python stands in for PyPy, which need not be installed.
    here.environment["XDG_CONFIG_HOME"] = here / "config";
    here.write("config/judge/languages.yaml", "languages: {pypy: {tool: python3, environment: [FACTOR=2]}}");
    put({{"submissions/accepted/b.py", "import os\nprint(int(input()) * int(os.getenv('FACTOR', 0)))\n"}});
    const auto verified = [&](const std::string& language) {
        return here.judge({"verify", "p", "--time", "3s", "--language", language, "--format", "json"});
    };
    const Outcome result = verified("pypy");
    EXPECT_EQ(result.each("/problems/0/solutions", {"language", "verdict"}), (Lines{"c AC", "pypy AC"}));
    EXPECT_EQ(result.number("/problems/0/time/limit_seconds"), 3);
    EXPECT_EQ(verified("python")["/problems/0/solutions/1/verdict"], "WA");
    here.write("config/judge/languages.yaml", "languages: {pypy: {tool: no-such-python}}");
    EXPECT_THAT(verified("pypy").err, HasSubstr("no-such-python is not installed"));
}

TEST_F(VerifyPackage, ItTellsHowMuchOfTheToleranceIsUsed) {
    EXPECT_EQ(verify()["/problems/0/solutions/0/tolerance_used"], "null");
    put({{"submissions/accepted/b.c", in_c(R"(int n = hear(); printf("%f\n", n + n + n / 100.0);)")}});
    // The errors are 0.01 in 2, 0.02 in 4 and 0.03 in 6.
    for (const auto& [flag, share] : std::map<std::string, double>{{"float_absolute_tolerance, 0.04", 0.75},
                                                                   {"float_relative_tolerance, 0.01", 0.5},
                                                                   {"float_tolerance, 0.1", 0.05}}) {
        put({{"data/test_group.yaml", "output_validator_args: [" + flag + "]"}});
        const Outcome result = verify();
        EXPECT_EQ(result.number("/problems/0/solutions/0/tolerance_used"), 0) << flag;
        EXPECT_NEAR(result.number("/problems/0/solutions/1/tolerance_used"), share, 1e-9) << flag;
    }
    EXPECT_THAT(here.judge({"verify", "p"}).out, HasSubstr("with 5% of the tolerance"));
}

TEST_F(VerifyPackage, OnlyTheLaterVersionsLookPastTheFirstFailure) {
    put({{"submissions/wrong_answer/a.c", printing("n == 3 ? (abort(), 0) : 0")}});
    EXPECT_THAT(errors(verify()),
                ElementsAre(HasSubstr("gets RE on secret/3, but only AC or WA is permitted")));
    put({{"problem.yaml", "constants: {most: 9}"}});
    EXPECT_THAT(errors(verify()), IsEmpty());
    put({{"submissions/accepted/b.c", printing("0")}});
    EXPECT_THAT(errors(verify()), ElementsAre(HasSubstr("gets WA on sample/1, but AC is expected")));
}

TEST_F(VerifyPackage, SubmissionsYamlAddsRules) {
    put({{"problem.yaml", here.read("p/problem.yaml") + "\ntype: scoring"},
         {"output_validator/v.c",
          in_c(R"(say("judgemessage.txt", "looked"); return hear() == number_in(words[2]) ? 42 : 43;)")},
         {"submissions/odd/two/x.c", printing("0")},
         {"submissions/odd/two/y.c", printing("n == 3 ? 0 : n + n")}});
    const auto with = [&](const std::string& rules) {
        put({{"submissions/submissions.yaml", "odd/t*:\n  entrypoint: y.c\n  " + rules}});
        return errors(verify());
    };
    EXPECT_THAT(with("score: [40, 50]\n  message: look\n  secret/{1,3}: {permitted: [WA]}"), IsEmpty());
    EXPECT_THAT(with("score: 100"), ElementsAre(HasSubstr("scores 50, but 100 is expected")));
    EXPECT_THAT(with("message: Looked"), ElementsAre(HasSubstr("'Looked'")));
    EXPECT_THAT(with("sample: {required: [WA]}"),
                ElementsAre(HasSubstr("does not get the required WA on any test of sample")));
    EXPECT_THAT(with("use_for_time_limit: upper"), ElementsAre(HasSubstr("too little margin")));
}

TEST_F(VerifyPackage, TheLimitNeedsItsMargins) {
    put({{"submissions/accepted/slow.c", printing("(spin(0.12), n + n)")},
         {"submissions/time_limit_exceeded/fast.c", printing("(spin(n == 2 ? 0.23 : 0), n + n)")}});
    EXPECT_THAT(errors(verify()), ElementsAre(HasSubstr("must be at least 2 times that"),
                                              HasSubstr("more than 1.5 times the limit")));
}

TEST_F(VerifyPackage, AValidatorThatFailsWithinTheMarginHidesNoOtherExample) {
    put({{"output_validator/v.c",
          in_c("int n = hear(); return n == 0 ? 1 : n == number_in(words[2]) ? 42 : 43;")},
         {"submissions/time_limit_exceeded/a.c", printing("(spin(n == 2 ? 0.23 : 0), n == 2 ? 0 : n + n)")},
         {"submissions/wrong_answer/a.c", printing("1")}});
    const Outcome result = verify();
    EXPECT_THAT(errors(result), ElementsAre(HasSubstr("output_validator")));
    EXPECT_EQ(result.each("/problems/0/solutions", {"verdict"}), (Lines{"AC", "JE", "WA"}));
}

TEST_F(VerifyPackage, ValidatorsAreTriedBothWays) {
    put({{"data/secret/3.yaml", "input_validator_args: {range: [2]}"},
         {"data/invalid_input/large.in", "10\n"},
         {"data/invalid_input/legal.in", "9\n"},
         {"data/invalid_output/1.in", "1\n"},
         {"data/invalid_output/1.ans", "2\n"},
         {"data/invalid_output/1.out", " 2 \n"},
         {"data/sample/1.out", "3\n"}});
    EXPECT_THAT(errors(verify()),
                ElementsAre(HasSubstr("3.in range.c rejects"), HasSubstr("legal.in no validator rejects"),
                            HasSubstr("1.out the output validator accepts"),
                            HasSubstr("sample/1.out the output validator rejects")));
    put({{"input_validators/range.c", in_c("return 0;")}});
    EXPECT_THAT(errors(verify()), Contains(HasSubstr("rejects every input")));
}

TEST_F(VerifyPackage, WhatIsNotCheckedIsNamed) {
    put({{"input_validators/a.ctd", "INT(1,9) NEWLINE"},
         {"input_validators/a.viva", "<n>;"},
         {"static_validator/a.py", "pass"},
         {"submissions/accepted/a.ml", "x"},
         {"submissions/accepted/a.c.disabled", "x"},
         {"submissions/other/a.c", right}});
    here.environment["PATH"] = (here / "tools").native() + ":/usr/bin:/bin";
    const Outcome result = verify();
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.each("/findings", {"not_checked", "file"}),
              (Lines{"true p/input_validators/a.ctd", "true p/input_validators/a.viva",
                     "true p/static_validator", "true p/submissions/accepted/a.c.disabled",
                     "true p/submissions/accepted/a.ml", "true p/submissions/other/a.c"}));
    EXPECT_THAT(here.judge({"verify", "p"}).out, HasSubstr("but some parts were not checked"));

    fs::permissions(here.write("tools/checktestdata", "#!/bin/sh\nread n; grep -q INT \"$1\" && [ $n != 3 ]"),
                    fs::perms::all);
    EXPECT_THAT(errors(verify()), ElementsAre(HasSubstr("3.in a.ctd rejects")));
}

}  // namespace
}  // namespace judge::test
