#include "judge/grading/unit_listing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/files.hpp"
#include "judge/base/own_program.hpp"
#include "judge/base/serial.hpp"
#include "judge/base/sha256.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/test_folder.hpp"
#include "judge/grading/builds.hpp"
#include "judge/grading/exit_causes.hpp"
#include "judge/grading/problem_program.hpp"
#include "judge/grading/unit_runs.hpp"
#include "judge/model/points.hpp"
#include "judge/submission/read_problem_program.hpp"

namespace judge {
namespace {

struct ListedTest {
    std::string name;
    int line = 0;
    bool is_skipped = false;
};

/// Where a test's name is written; 0 if it is not.
int line_of_unit_test(const std::string& name, const ProgramFile& file) {
    std::string own = name.substr(0, name.find('['));
    own = contains(file.contents, '"' + name + '"') ? name : own.substr(own.rfind('.') + 1);
    int number = 0;
    for (const std::string& line : split(file.contents, '\n')) {
        ++number;
        if (contains(line, " " + own + "(") || contains(line, " " + own + ")") ||
            contains(line, '"' + own + '"')) {
            return number;
        }
    }
    return 0;
}

class UnitLister {
public:
    /// `whole_file` stands for all of a file's tests.
    UnitLister(const Problem& problem, const Test& whole_file, Builder& builder)
        : problem_(problem),
          whole_file_(whole_file),
          file_(*std::ranges::find(problem.unit_files, whole_file.stimulus.unit_file, &ProgramFile::name)),
          builder_(builder),
          reference_(read_problem_program(problem.reference, builder.languages(), problem)) {}

    std::vector<ListedTest> list() {
        if (std::ranges::count(problem_.allowed_languages, reference_.language) == 0) {
            throw InputError(
                problem_.reference,
                fmt::format("{} cannot test this reference; write both in one language", file_.name));
        }
        require_installed(framework_of(file_));
        const LanguageRules rules = problem_.rules_for(reference_.language);
        const Toolchain toolchain =
            builder_.toolchain_for(builder_.languages().named(reference_.language), rules.tools);
        const std::string key = sha256_hex(
            serialise(std::tuple(own_build_id(), toolchain.identity, toolchain.language.definition(), rules,
                                 problem_.limits, file_, reference_)));
        const TemporaryFolder stored = builder_.sandbox().make_folder();
        if (builder_.cache().restore(key, stored.path())) {
            return deserialise<std::vector<ListedTest>>(open_file(stored.path() / "list").read_all());
        }
        std::vector<ListedTest> tests = run_on_reference();
        write_file_atomically(stored.path() / "list", serialise(tests));
        std::ignore = builder_.cache().store(key, stored.path());
        return tests;
    }

private:
    std::vector<ListedTest> run_on_reference() {
        const Builds builds(builder_,
                            problem_.keeping([&](const Test& test) { return test.name == whole_file_.name; }),
                            reference_, problem_.secrets());
        if (const Build* failure = builds.failure()) {
            throw InputError(problem_.reference, "this does not compile:\n" + failure->error_text);
        }
        const Builds::Target target = builds.target_for(file_.name, {});
        if (target.executable == nullptr) {
            fail(0,
                 "this does not compile with the reference; check 'module', 'provide' and 'class_path' in "
                 "the spec",
                 target.error);
        }
        const Executable& executable = *target.executable;
        RunLimits limits = limits_for_problem_programs(problem_.limits, executable.toolchain.language);
        limits.wall = 2 * (limits.time *= 3);
        const Invocation invocation =
            Launcher(builder_.sandbox(), problem_, executable, executable.command(limits))
                .invocation({.input = memory_file(), .stimulus = whole_file_.stimulus}, target.arguments);
        const sandbox::Run run = builder_.sandbox().run(invocation.command, invocation.input);
        const UnitReport report(builds.framework_for(file_.name), run);
        if (const std::string name = report.unfinished();
            !name.empty() || run.ending != sandbox::Ending::exited) {
            fail(line_of_unit_test(name, file_),
                 fmt::format("the reference {} during {}; fix the one that is wrong",
                             describe_ending(run, invocation.command.limits),
                             name.empty() ? "these tests" : name),
                 run.errors);
        }
        if (report.general.kind > Record::Kind::loaded && report.general.kind != Record::Kind::skipped) {
            builder_.require_working(executable.toolchain.language, problem_.rules_for(reference_.language));
            require_imports(report.skipped_code + report.general.trace);
            fail(report.general.line(),
                 "these tests cannot start on the reference; check 'module' and 'provide' in the spec",
                 report.general.message + "\n" + report.skipped_code);
        }
        return listed_in(report, run);
    }

    /// A module that is neither the student's nor provided is one that the machine lacks.
    void require_imports(const std::string& words) const {
        constexpr std::string_view mark = "No module named '";
        if (const std::size_t at = words.find(mark); at != std::string::npos) {
            const std::string rest = words.substr(at + mark.size());
            const std::string name = rest.substr(0, rest.find_first_of("'."));
            throw HostError(
                fmt::format("{0} needs the Python module '{1}'. If that is a library, install it (on Debian "
                            "or Ubuntu, the package is "
                            "usually python3-{1}). If it is the students' file, write 'module: {1}' in the "
                            "spec; else list it under 'provide'",
                            display_path(whole_file_.written_in), name));
        }
    }

    [[nodiscard]] std::vector<ListedTest> listed_in(const UnitReport& report, const sandbox::Run& run) const {
        std::vector<ListedTest> tests;
        std::vector<Diagnostic> faults;
        for (const auto& [name, record] : report.finished) {
            const int line = line_of_unit_test(name, file_);
            tests.push_back({.name = name, .line = line, .is_skipped = record.kind == Record::Kind::skipped});
            if (record.kind != Record::Kind::passed && record.kind != Record::Kind::skipped) {
                require_imports(report.skipped_code + record.trace);
                faults.push_back(
                    {.file = whole_file_.written_in,
                     .line = record.line() > 0 ? record.line() : line,
                     .message = fmt::format("the reference fails {} ({}); fix the one that is wrong", name,
                                            join(split_words(record.message.substr(0, 200)), " "))});
            }
        }
        if (!faults.empty()) {
            throw InputError(faults);
        }
        if (std::ranges::all_of(tests, &ListedTest::is_skipped)) {
            fail(0,
                 fmt::format("{} runs no test in this file; check that they are named as it requires, and "
                             "are not skipped",
                             framework_of(file_).name),
                 run.errors);
        }
        std::ranges::stable_sort(tests, [](const ListedTest& left, const ListedTest& right) {
            return left.line != right.line ? left.line < right.line : naturally_before(left.name, right.name);
        });
        return tests;
    }

    [[noreturn]] void fail(int line, const std::string& message, const std::string& details) const {
        throw InputError({{.file = whole_file_.written_in,
                           .line = line,
                           .message = std::string(trim(message + "\n" + details))}});
    }

    const Problem& problem_;
    const Test& whole_file_;
    const ProgramFile& file_;
    Builder& builder_;
    Program reference_;
};

/// Those that no case names. What is wrong goes to `faults` and `warnings`.
std::vector<Test> tests_in_file(const Test& whole_file, const Problem& problem, Builder& builder,
                                std::vector<Diagnostic>& faults, std::vector<Diagnostic>& warnings) {
    std::vector<std::string> names;
    std::vector<ListedTest> skipped;
    std::map<std::string, int> runs_of;
    std::vector<Test> tests;
    const fs::path file = whole_file.stimulus.unit_file;
    for (const ListedTest& listed : UnitLister(problem, whole_file, builder).list()) {
        if (listed.is_skipped) {
            skipped.push_back(listed);
            continue;
        }
        Test& test = tests.emplace_back(whole_file);
        const bool needs_file =
            problem.unit_files.size() > 1 && !listed.name.starts_with(file.stem().native());
        test.title = test.stimulus.unit_test = names.emplace_back(listed.name);
        test.name = fs::path(test.name).parent_path() /
                    ((needs_file ? file.stem().native() + "." : "") + replace_all(listed.name, "/", "."));
        // pytest and JUnit put a test's parameters in its name, and those are secret data.
        if (const std::size_t bracket = listed.name.find('[');
            listed.name.ends_with(']') && !is_public(test)) {
            const std::string base = listed.name.substr(0, bracket);
            test.title = fmt::format("{}[{}]", base, ++runs_of[base]);
        }
        test.stimulus.kind = Stimulus::Kind::unit_test;
        test.line = listed.line;
    }
    for (const Test& named : problem.tests) {
        const Stimulus& stimulus = named.stimulus;
        if (stimulus.kind == Stimulus::Kind::unit_test && stimulus.unit_file == file) {
            std::erase_if(tests,
                          [&](const Test& test) { return test.stimulus.unit_test == stimulus.unit_test; });
            if (std::ranges::count(names, stimulus.unit_test) == 0) {
                faults.push_back(
                    {.file = named.written_in,
                     .line = named.line,
                     .message = fmt::format("unit_test: {} runs no test called '{}'; {}", file.native(),
                                            stimulus.unit_test, suggest(stimulus.unit_test, names))});
            }
        }
    }
    if (!skipped.empty()) {
        warnings.push_back(
            {.file = whole_file.written_in,
             .line = skipped.front().line,
             .message = fmt::format(
                 "{} left out, because the framework skips {} for the reference too, starting with {}",
                 counted(skipped.size(), "test") + (skipped.size() == 1 ? " is" : " are"),
                 skipped.size() == 1 ? "it" : "them", skipped.front().name)});
    }
    return tests;
}

}  // namespace

Problem with_listed_unit_tests(Problem problem, Builder& builder) try {
    std::vector<Test> tests;
    std::vector<std::vector<std::size_t>> places(problem.tests.size());
    std::vector<Diagnostic> faults;
    for (std::size_t index = 0; index < problem.tests.size(); ++index) {
        const Test& test = problem.tests[index];
        std::vector<Test> added = test.stimulus.kind == Stimulus::Kind::unit_file
                                      ? tests_in_file(test, problem, builder, faults, problem.warnings)
                                      : std::vector<Test>();
        added.push_back(test);
        for (Test& each : added) {
            places[index].push_back(tests.size());
            tests.push_back(std::move(each));
        }
    }
    if (!faults.empty()) {
        throw InputError(faults);
    }
    problem.tests = std::move(tests);
    for (Group& group : problem.groups) {
        for (const std::size_t test : std::exchange(group.tests, {})) {
            std::ranges::copy(places[test], std::back_inserter(group.tests));
        }
    }
    Problem listed =
        problem.keeping([](const Test& test) { return test.stimulus.kind != Stimulus::Kind::unit_file; });
    share_points(listed.groups, listed.tests);
    return listed;
} catch (const ValueError& error) {
    throw InputError(problem.origin, error.what());
}

}  // namespace judge
