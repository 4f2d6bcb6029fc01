// format-1/ holds files as users of version 1.0.0 have them, and graded/ there is what that version wrote.
// Every later version must open them whole. So never change or remake them: a new format gets a new folder.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "judge/course/overrides.hpp"
#include "judge/languages/language.hpp"
#include "tests/support/workspace.hpp"

namespace judge::test {
namespace {

using namespace std::chrono_literals;
using ::testing::FieldsAre;
using ::testing::Pair;
using Words = std::vector<std::string>;

class Format1 : public ::testing::Test {
protected:
    void SetUp() override { fs::copy(kept, here / "", fs::copy_options::recursive); }

    [[nodiscard]] Problem problem(const std::string& id) const { return catalogue().load(id); }
    [[nodiscard]] Assignment assignment() const {
        return load_assignment(here / "assignment.yaml", catalogue());
    }
    [[nodiscard]] fs::path program(const std::string& name) const {
        return real_path(here / "programs" / name);
    }

    [[nodiscard]] Outcome regrade() const {
        return here.judge({"grade", "assignment.yaml", "submissions", "--sheet", "worksheet.csv", "--out",
                           "graded", "--format", "json"});
    }

    [[nodiscard]] std::string as_kept(const std::string& name) const {
        return read_input_file(kept / name, megabytes(1));
    }

    /// Of the files under `folder`, those that are gone or have other bytes now.
    [[nodiscard]] Words changed_in(const std::string& folder) const {
        Words changed;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(kept / folder)) {
            const std::string name = entry.path().lexically_relative(kept);
            if (entry.is_regular_file() && (!fs::exists(here / name) || here.read(name) != as_kept(name))) {
                changed.push_back(name);
            }
        }
        return changed;
    }

    void expect_the_same_marks(const Outcome& result) const {
        ASSERT_EQ(result.status, 0) << result;
        EXPECT_THAT(result.each("/students", {"id", "status", "score", "by_hand"}),
                    ElementsAre("101 graded 10 false", "102 graded 5.22 false", "103 graded 8 true",
                                "104 graded 7.5 false", "105 missing null false"));
        EXPECT_EQ(result["/moved"], "[]");
        EXPECT_THAT(here.read("graded/feedback/103.txt"), HasSubstr("Shown to me in the lab."));
        for (const char* name : {"graded/overrides.yaml", "graded/upload/worksheet.csv"}) {
            EXPECT_EQ(here.read(name), as_kept(name));
        }
        EXPECT_THAT(changed_in("graded/earlier"), IsEmpty());
        EXPECT_THAT(changed_in("graded/sources"), IsEmpty());
        EXPECT_FALSE(fs::exists(here / "graded/earlier/2")) << "something was taken for the teacher's edit";
    }

    const fs::path kept = source_path("tests/compatibility/format-1");
    Workspace here;

private:
    [[nodiscard]] Catalogue catalogue() const {
        return {here / "", here / "installed", LanguageTable().known()};
    }
};

TEST_F(Format1, ASpecKeepsItsRules) {
    const Problem spec = problem("double");
    EXPECT_EQ(std::tie(spec.name, spec.credit), std::tuple("Double it", "A sample problem."));
    EXPECT_THAT(resolve(spec.limits),
                FieldsAre(4s, 20s, megabytes(200), Bytes(), megabytes(2), kilobytes(32), 1));
    const RunLimits python = resolve(spec.limits, spec.rules_for("python"));
    EXPECT_EQ(std::tie(python.time, python.wall, python.memory, python.allowance),
              std::tuple(10s, 50s, megabytes(300), megabytes(16)));
    EXPECT_EQ(spec.rules_for("cpp").time, 1500ms);
    EXPECT_EQ(spec.rules_for("cpp").flags, (Words{"-std=c++17", "-O0"}));
    EXPECT_EQ(spec.comparison.name(), "tokens");
    EXPECT_THAT(names_of(spec.ignored), ElementsAre("prompts", "letter-case", "exit-status"));
    EXPECT_THAT(spec.allowed_languages, ElementsAre("python", "cpp"));
    EXPECT_EQ(spec.reveal, Reveal::first);
}

TEST_F(Format1, ASpecKeepsItsTestsAndPrograms) {
    const Problem spec = problem("double");
    EXPECT_THAT(std::tie(spec.statement, spec.reference, spec.generator, spec.validators.at(0)),
                FieldsAre(program("statement.md"), program("reference.py"), program("generator.py"),
                          program("validator.py")));
    Words groups;
    for (const Group& group : spec.groups) {
        groups.push_back(fmt::format("{} {} {} {} {}", group.name, group.points, group.tests, group.needs,
                                     group.scoring == Scoring::per_test ? "each" : "all"));
    }
    EXPECT_THAT(groups,
                ElementsAre("sample 0 [0] [] each", "large 70 [1] [0, 2] all", "small 30 [2, 3] [] each"));
    EXPECT_EQ(spec.tests.at(1).hint, "Try a large number.");
    EXPECT_EQ(spec.stress.all, Words{"--all"});
    EXPECT_THAT(spec.stress.seeded, ElementsAre(Words{"10"}, Words{"100"}));
}

TEST_F(Format1, GeneratedTestsComeOutTheSame) {
    fs::remove_all(here / "cases/secret");
    const Outcome result = here.judge({"generate", "double"});
    EXPECT_EQ(std::tuple(result.status, result.err), std::tuple(0, ""));
    EXPECT_THAT(changed_in("cases"), IsEmpty());
}

TEST_F(Format1, KeysThatExcludeEachOtherKeepTheirMeaning) {
    const Comparison nearly = problem("nearly").comparison;
    EXPECT_EQ(std::tuple(nearly.name(), nearly.tolerance), std::tuple("float", 1e-6));
    const Problem copy = problem("students-copy");
    EXPECT_EQ(std::tuple(copy.samples_only, copy.comparison.name(), copy.comparison.arguments),
              std::tuple(true, "icpc", Words{"case_sensitive"}));
    const Comparison checked = problem("checked").comparison;
    EXPECT_THAT(std::tie(checked.program, checked.arguments, checked.convention, checked.points_are_absolute),
                FieldsAre(program("checker.py"), Words{"--strict"}, Convention::testlib, true));
    const Comparison talk = problem("talk").comparison;
    EXPECT_THAT(std::tie(talk.interactor, talk.most_passes), FieldsAre(program("interactor.py"), 2U));
}

TEST_F(Format1, AnAssignmentAndItsOverridesKeepTheirValues) {
    const Assignment week = assignment();
    EXPECT_EQ(std::tie(week.name, week.attempt), std::tuple("Week 1", AttemptRule::best));
    Words tasks;
    for (const Task& task : week.tasks) {
        tasks.push_back(fmt::format("{} {} {}", task.problem.id, task.points, join(task.file_names, " ")));
    }
    EXPECT_THAT(tasks, ElementsAre("double 6 double ex1*", "nearly 4 nearly"));
    const Instant deadline = std::chrono::sys_days(2026y / 10 / 4) + 21h + 59min + 59s;
    const LateRules& late = week.late;
    EXPECT_THAT(std::tie(late.deadline, late.penalty, late.per, late.grace, late.most),
                FieldsAre(deadline, 0.1, Period{24h, true}, Period{15min}, 0.5));

    const std::map<std::string, Override> own =
        read_overrides(here / "graded/overrides.yaml", week).of_student;
    ASSERT_EQ(own.size(), 2U);
    EXPECT_EQ(std::tie(own.at("103").score, own.at("103").comment), std::tuple(8, "Shown to me in the lab."));
    EXPECT_EQ(own.at("104").deadline, deadline + 48h);
    EXPECT_THAT(own.at("104").score_of_problem, ElementsAre(Pair("nearly", 1.5)));
}

TEST_F(Format1, AUsersLanguagesKeepTheirValues) {
    const LanguageTable table(here / "languages.yaml");
    EXPECT_EQ(table.named("cpp").tool, "clang++");
    EXPECT_EQ(table.named("cpp").run, LanguageTable().named("cpp").run);
    const Language& own = table.named("sample");
    EXPECT_THAT((Words{own.name, own.tool, own.package, own.locate_after,
                       own.precompiled.for_sources_starting, own.self_test}),
                ElementsAre("Sample", "samplec", "sample-compiler", "home: ", "use", "say next"));
    for (const auto& [list, items] : std::initializer_list<std::pair<Words, std::string>>{
             {own.extensions, ".sam|.smp"},
             {own.companions, ".inc"},
             {own.version, "-V"},
             {own.locate, "--where"},
             {own.reads, "/etc/sample"},
             {own.flags, "-fast"},
             {own.link_flags, "-static"},
             {own.crash_flags, "-debug"},
             {own.compile, "{tool}|{flags}|{link_flags}|{kit_flags}|{includes}|{sources}"},
             {own.run, "{bin}/sample|{folder}/{main}|{class}|{stack_kb}"},
             {own.precompiled.make, "{tool}|--kit"},
             {own.precompiled.compile_flags, "-k{kit}"},
             {own.precompiled.run_flags, "-r{kit}"},
             {own.environment, "HEAP={memory_mb}"},
             {own.out_of_memory, "heap is full"},
             {own.out_of_input, "no more input"}}) {
        EXPECT_EQ(join(list, "|"), items);
    }
    EXPECT_THAT(std::tie(own.naming, own.allowance, own.compile_time, own.starts_processes, own.yields),
                FieldsAre(Naming::c, megabytes(32), 45s, true, true));
    ASSERT_EQ(own.files.size(), 1U);
    EXPECT_EQ(std::tie(own.files[0].name, own.files[0].contents), std::tuple(".judge/start.txt", "go"));
}

TEST_F(Format1, ARegradeMovesNoGradeAndLosesNothing) {
    expect_the_same_marks(regrade());
    // Scripts read results.json, so it may gain keys but not lose one.
    const nlohmann::json before = nlohmann::json::parse(as_kept("graded/results.json"));
    for (const nlohmann::json& step :
         nlohmann::json::diff(before, nlohmann::json::parse(here.read("graded/results.json")))) {
        const std::string path = step["path"];
        EXPECT_TRUE(step["op"] != "remove" || is_digit(path.back())) << path << " is gone";
    }
    EXPECT_THAT(changed_in("graded"), Not(::testing::Contains("graded/grades.csv")));
}

TEST_F(Format1, EarlierGradesStandWhenTheirLanguageIsGone) {
    here.write("home/.config/judge/languages.yaml", "languages: {python: {tool: no-such-tool}}");
    const Outcome result = regrade();
    expect_the_same_marks(result);
    EXPECT_THAT(result.each("/students/1/problems", {"score", "kept_from_earlier"}),
                ElementsAre("1.62 true", "3.6 true"));
    EXPECT_THAT(here.read("graded/feedback/102.txt"), HasSubstr("expected '200' but found '0'"));
}

TEST_F(Format1, AGradeThatMovesIsComparedWithTheOldOne) {
    here.write("graded/overrides.yaml", as_kept("graded/overrides.yaml") + "  102: {score: 6}\n");
    EXPECT_THAT(regrade().each("/moved", {"id", "old_score", "score"}), ElementsAre("102 5.22 6"));
    EXPECT_EQ(here.read("graded/earlier/2/results.json"), as_kept("graded/results.json"));
    EXPECT_THAT(changed_in("graded/earlier"), IsEmpty());
}

TEST_F(Format1, ALaterFormatIsRefusedByNameAndNothingIsWritten) {
    const std::string table = "home/.config/judge/languages.yaml";
    here.write(table, as_kept("languages.yaml"));
    for (const std::string& name : Words{"problems/double.yaml", "assignment.yaml", table,
                                         "graded/overrides.yaml", "graded/results.json"}) {
        const std::string text = here.read(name);
        here.write(name, replace_all(replace_all(text, "format: 1", "novelty: [1]\nformat: 999"),
                                     "\"format\": 1", "\"format\": 999"));
        const Outcome result = regrade();
        EXPECT_EQ(result.status, 2) << name;
        EXPECT_THAT(result.err, AllOf(HasSubstr(name), HasSubstr("999"), HasSubstr("upgrade"),
                                      Not(HasSubstr("novelty"))));
        here.write(name, text);
        EXPECT_THAT(changed_in("graded"), IsEmpty()) << name;
    }
}

}  // namespace
}  // namespace judge::test
