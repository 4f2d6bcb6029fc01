// A real validator and the loaders are given the same documents.
#include <fmt/format.h>

#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "tests/schemas/loaders.hpp"

namespace judge::test {
namespace {

using Texts = std::vector<std::string>;

enum class TakenBy : std::uint8_t { both, neither, schema_only, loader_only };

class SchemaAnswers : public Schemas {
protected:
    void expect(const std::string& kind, TakenBy takers, const Texts& texts) const {
        std::vector<fs::path> files;
        files.reserve(texts.size());
        for (const std::string& text : texts) {
            files.push_back(here.write(fmt::format("drafts-{}/poker.yaml", files.size()), text));
            here.write(files.back().parent_path() / "poker.md", "");
        }
        expect_of_files(kind, takers, files);
    }

    void expect_of_files(const std::string& kind, TakenBy takers, const std::vector<fs::path>& files) const {
        ASSERT_THAT(files, Not(IsEmpty())) << kind;
        // The system's Python, which has the system's packages.
        Texts command = {"/usr/bin/python3", source_path("tests/support/validate.py"), schema_file(kind)};
        command.insert(command.end(), files.begin(), files.end());
        const Outcome result = run_program(command);
        const Texts answers = split(result.out, '\n');
        ASSERT_EQ(answers.size(), files.size()) << result;
        for (std::size_t i = 0; i < files.size(); ++i) {
            SCOPED_TRACE(read_input_file(files[i], megabytes(1)));
            const std::vector<Diagnostic> faults = faults_of(kind, files[i]);
            EXPECT_EQ(answers[i] == "valid", takers == TakenBy::both || takers == TakenBy::schema_only)
                << answers[i];
            EXPECT_EQ(faults.empty(), takers == TakenBy::both || takers == TakenBy::loader_only)
                << (faults.empty() ? "" : faults.front().message);
        }
    }

    static std::vector<fs::path> specs_under(const std::string& folder) {
        std::vector<fs::path> files = visible_entries(source_path(folder));
        std::erase_if(files, [](const fs::path& file) { return file.extension() != ".yaml"; });
        return files;
    }

    static Texts examples_in(const std::string& page) {
        const std::string text = read_input_file(source_path("docs/" + page), megabytes(1));
        constexpr std::string_view fence = "```yaml\n";
        Texts examples;
        for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) {
            at += fence.size();
            examples.push_back(text.substr(at, text.find("```", at) - at));
        }
        return examples;
    }

    static Texts each_after(const std::string& start, Texts texts) {
        for (std::string& text : texts) {
            text.insert(0, start);
        }
        return texts;
    }

    const std::string due = "problems: [poker]\ndeadline: 2026-10-04 23:59 +02:00\n";
};

TEST_F(SchemaAnswers, GoodSpecs) {
    expect("spec", TakenBy::both,
           {"",
            "limits:\ngroups:\nhints:\nlanguages:\ngenerate:\nstress:",
            "name: 2048",
            "limits: {time: 0.01, wall: 600, memory: 4, output: 1B, source: 64 mb}",
            "limits: {time: 500ms, wall: 1 minute, memory: 65536, output: 1.5GiB}",
            "limits:\n  time: 1,5 s",
            "languages: {python: {time: 3x, allowance: 0}, cpp: {time: 1s, flags: [-O0], memory: 1G}}",
            "checker: unordered",
            "checker: {float: 1e-6}",
            "checker: {icpc: ''}",
            "checker: {icpc: case_sensitive float_tolerance 1e-6}",
            "checker: {icpc: [float_tolerance, 0.1]}",
            "checker: {program: ../reference/poker/other.py, args: -v, points: absolute}",
            "interactor: ../reference/poker/other.py\npasses: 1000",
            "ignore: prompts, exit-status",
            "ignore: []",
            "allowed_languages: python java",
            "samples_only: true",
            "hints: {large: 42}",
            "groups: {small: {points: 0, needs: sample}, large: {points: 1e6}}",
            "generate: [{test: 1, input: 7}, {test: a/b.c, count: 2, seed: 2000000000}]",
            "stress: {args: [a b, [c, 1]]}"});
}

TEST_F(SchemaAnswers, BadSpecs) {
    expect("spec", TakenBy::neither,
           {"- a",
            "words",
            "format: 2",
            "nam: x",
            "name:",
            "name: [a]",
            "limits: 2s",
            "limits: {tim: 1}",
            "limits: {time: 0.009}",
            "limits: {time: 601}",
            "limits: {time: -1s}",
            "limits: {time: 3x}",
            "limits: {time: 1 parsec}",
            "limits: {memory: 3}",
            "limits: {memory: 65537}",
            "limits: {output: 8}",
            "limits: {source: 1TB}",
            "languages: [python]",
            "languages: {python: {wall: 1s}}",
            "languages: {java: {allowance: 4097}}",
            "checker: token",
            "checker: float",
            "checker: program",
            "checker: {}",
            "checker: {float: 0}",
            "checker: {float: 1}",
            "checker: {float: 0.1, icpc: ''}",
            "checker: {float: 0.1, args: a}",
            "checker: {float: 0.1, points: share}",
            "checker: {icpc: loud}",
            "checker: {icpc: [loud]}",
            "passes: 0",
            "passes: 1.5",
            "interactor: ../reference/poker/other.py\npasses: 1001",
            "convention: cms",
            "ignore: [spaces]",
            "ignore: prompts spaces",
            "allowed_languages: []",
            "hints: {large: [a]}",
            "reveal: some",
            "samples_only: yes",
            "groups: {small: 30}",
            "groups: {small: {points: -1}}",
            "groups: {small: {points: 1}, large: {points: 1000001}}",
            "groups: {small: {scoring: min}}",
            "generate: {test: a}",
            "generate: [{input: a}]",
            "generate: [{test: ../a}]",
            "generate: [{test: a, input: b, seed: 1}]",
            "generate: [{test: a, count: 100001}]",
            "generate: [{test: a, seed: 0}]",
            "generate: [{test: a, seed: 2000000001}]",
            "stress: {args: a}"});
}

TEST_F(SchemaAnswers, Assignments) {
    expect("assignment", TakenBy::both,
           {"problems: [poker, {problem: mates-en, points: 0.5, file: [a, 'b*']}]",
            "problems: [poker]\ndeadline: 4.10.2026 23:59\ntimezone: +02:00\nattempt: best",
            "problems: [{problem: poker, points: 1e6}]", due + "late: {penalty: 100%}",
            due + "late: {penalty: 2.5 %, per: 12h, grace: 0, most: 50%}"});
    expect("assignment", TakenBy::neither,
           {"problems: []", "problems: poker", "problems: [{points: 1}]", "deadline: 2026-10-04 23:59 Z",
            "problems: [{problem: poker, points: -1}]", "problems: [{problem: poker, points: 1000001}]",
            "problems: [{problem: poker, worth: 1}]", "problems: [poker]\ndeadline: Friday",
            "problems: [poker]\nlate: {penalty: 10%}"});
    expect("assignment", TakenBy::neither,
           each_after(due, {"format: 2", "attempt: first", "late:", "late: 10%", "late: {per: day}",
                            "late: {penalty: 10}", "late: {penalty: 101%}", "late: {penalty: 1%, grace: 15}",
                            "late: {penalty: 1%, per: month}"}));
}

TEST_F(SchemaAnswers, Overrides) {
    expect("overrides", TakenBy::both,
           {"", blank_overrides({.tasks = {Task{.problem = {.id = "p"}, .points = 10}}}),
            "students: {ada: {score: 0, extension: 2026-10-09 12:00}}"});
    expect("overrides", TakenBy::neither,
           {"format: 2", "1: {score: 1}", "students: [1]", "students: {1: 8}", "students: {1: {score: -1}}",
            "students: {1: {mark: 1}}", "students: {1: {extension: 2}}", "students: {1: {problems: 5}}"});
}

TEST_F(SchemaAnswers, TheProjectsOwnFiles) {
    const std::string fixtures = "tests/compatibility/format-1/";
    expect_of_files("spec", TakenBy::both, specs_under("problems"));
    expect_of_files("spec", TakenBy::both, specs_under(fixtures + "problems"));
    expect_of_files("spec", TakenBy::both, specs_under("tests/compatibility/cases-1/problems"));
    for (const std::string kind : {"program", "arguments", "functions", "contest"}) {
        const std::string spec =
            read_input_file(source_path("judge/authoring/templates/" + kind + "/spec.yaml"), megabytes(1));
        // The course that it is tried in has a sample/1 already.
        expect("spec", TakenBy::both, {replace_all(spec, "sample/1", "sample/new")});
    }
}

TEST_F(SchemaAnswers, TheDocsExamples) {
    std::map<std::string, Texts> examples = {{"spec", examples_in("authoring.md")}};
    std::ranges::copy(examples_in("problems.md"), std::back_inserter(examples["spec"]));
    for (const std::string& example : examples_in("grading.md")) {
        examples[contains(example, "students:") ? "overrides" : "assignment"].push_back(example);
    }
    for (const char* kind : {"spec", "assignment", "overrides"}) {
        expect(kind, TakenBy::both, examples[kind]);
    }
}

TEST_F(SchemaAnswers, DifferOnlyAsTheDocsSay) {
    expect("spec", TakenBy::schema_only,
           {"reference: nowhere.c", "groups: {huge: {points: 1}}", "languages: {pyton: {time: 2x}}",
            "limits: {time: 700s}", "limits: {time: 2s, wall: 1s}"});
    expect("spec", TakenBy::loader_only, {"checker: Lines", "limits: {time: 1S}", "limits: {time: 1,5 s}"});
}

}  // namespace
}  // namespace judge::test
