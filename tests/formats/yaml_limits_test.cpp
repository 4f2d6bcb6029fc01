// Small files that would take for ever, or all memory, if they were read as they ask.
#include <fmt/format.h>

#include "tests/support/class.hpp"

namespace judge::test {
namespace {

constexpr const char* too_intricate = "this is nested too deeply, or its aliases expand too far";

std::string repeated(const std::string& text, std::size_t times) {
    return join(Lines(times, text), "");
}

/// Each is one line, so that it can be the value of any key.
Files absurd_values() {
    std::string laughs = "[&a0 [x]";
    for (int level = 1; level < 14; ++level) {
        laughs += fmt::format(", &a{} [{}]", level, repeated(fmt::format("*a{}, ", level - 1), 9));
    }
    return {{"lists", repeated("[", 5000) + repeated("]", 5000)},
            {"maps", repeated("{a: ", 5000) + repeated("}", 5000)},
            {"unclosed", repeated("[", 5000)},
            {"in a key", "{? " + repeated("[", 30) + repeated("]", 30) + " : 1}"},
            {"circle", "&a [*a]"},
            {"many aliases", laughs + "]"},
            {"long aliases", "[&a " + repeated("x", 100'000) + repeated(", *a", 200) + "]"}};
}

class YamlLimits : public WithClass {
protected:
    void write_package(const std::string& more = "") const {
        here.write("package/problem.yaml",
                   "problem_format_version: 2025-09\nlimits: {time_limit: 1}\n" + more);
        here.write("package/data/secret/1.in", "7\n");
        here.write("package/data/secret/1.ans", "14\n");
        here.write("package/submissions/accepted/a.c", right);
    }

    [[nodiscard]] Outcome show(const std::string& name) const { return here.judge({"show", name}); }
};

TEST_F(YamlLimits, HoldForEveryKindOfFile) {
    here.write("class.zip", zip_of({{"al.c", right}}));
    for (const auto& [file, graded] : Files{{"problems/p.yaml", "p"},
                                            {"week.yaml", "week.yaml"},
                                            {"old/overrides.yaml", "p"},
                                            {"home/.config/judge/languages.yaml", "p"},
                                            {"package/problem.yaml", "package"},
                                            {"package/data/testdata.yaml", "package"},
                                            {"package/data/secret/test_group.yaml", "package"},
                                            {"package/data/secret/1.yaml", "package"},
                                            {"package/submissions/submissions.yaml", "package"}}) {
        write_package();
        for (const auto& [kind, value] : absurd_values()) {
            here.write(file, "# A comment.\nkey: " + value);
            const Outcome result = here.judge({"grade", graded, "class.zip", "--out", "old"});
            EXPECT_EQ(result.status, 2) << file << ", " << kind;
            EXPECT_THAT(result.err, HasSubstr(file + ":2: " + too_intricate)) << kind;
        }
        here.write(file, repeated("#", megabytes(1).count + 1));
        EXPECT_THAT(here.judge({"grade", graded, "class.zip", "--out", "old"}).err,
                    HasSubstr(file + ": this file is larger than 1 MB"));
        here.write(file, "");
    }
}

TEST_F(YamlLimits, SixteenLevelsAreRead) {
    const auto nested = [&](std::size_t levels) {
        here.write("problems/p.yaml", "key:\n" + repeated("- ", levels - 1) + "x");
        return show("p").err;
    };
    EXPECT_THAT(nested(16), HasSubstr("unknown key"));
    EXPECT_THAT(nested(17), HasSubstr(too_intricate));
}

TEST_F(YamlLimits, AGradescopeEntryThatIsOverThemCostsNobodyElseTheirGrade) {
    Files values = absurd_values();
    values["long"] = repeated("x", megabytes(1).count);
    for (const auto& [kind, value] : values) {
        const std::string metadata =
            "submission_1:\n  :submitters:\n  - :sid: al\nsubmission_2:\n  :submitters:\n  - :sid: bo\n"
            "    :name: " +
            value + "\n";
        EXPECT_THAT(grades(grade({{"submission_metadata.yml", metadata},
                                  {"submission_1/a.c", right},
                                  {"submission_2/a.c", right}})),
                    ElementsAre("al graded 100", ::testing::StartsWith("submission_2 ")))
            << kind;
    }
}

TEST_F(YamlLimits, ConstantsDoNotExpandEachOther) {
    write_package("constants: {a: '{{b}}{{b}}', b: x, c: 1}");
    here.write("package/statement/problem.md", "<{{a}} {{{c}}} {{d}} {{c>");
    EXPECT_THAT(show("package").out, HasSubstr("<{{b}}{{b}} {1} {{d}} {{c>"));
}

TEST_F(YamlLimits, ConstantsCannotSwellAFile) {
    write_package("constants: {long: " + repeated("x", 100'000) + "}");
    here.write("package/data/secret/1.yaml", "hint: '" + repeated("{{long}}", 100) + "'");
    expect_refusal(show("package"), "problem.yaml: the constants add more than 1 MB");
    here.write("package/data/secret/1.yaml",
               "hint: '" + repeated("{{long}}", 10) + repeated("y", 100'000) + "'");
    expect_refusal(show("package"), "1.yaml: this is more than 1 MB");
}

TEST_F(YamlLimits, BracesInAPatternCannotMultiply) {
    write_package();
    for (const std::string& pattern : {repeated("{a,b}", 40), repeated("{a}", 300) + repeated("{a,b}", 9)}) {
        for (const std::string& rules : {"'" + pattern + "': {}", "accepted: {'" + pattern + "': {}}"}) {
            here.write("package/submissions/submissions.yaml", rules);
            expect_refusal(show("package"),
                           "submissions.yaml:1: " + pattern + ": the braces expand to too many");
        }
    }
}

TEST_F(YamlLimits, ACountCannotMultiplyLongText) {
    const std::string text = repeated("x", 1000);
    for (const std::string& item : {"test: " + text, "test: a, args: " + text}) {
        here.write("problems/p.yaml", "generate: [{count: 100000, " + item + "}]");
        expect_refusal(show("p"), "p.yaml:1: generate: the tests' names and arguments are larger than 64 MB");
    }
}

}  // namespace
}  // namespace judge::test
