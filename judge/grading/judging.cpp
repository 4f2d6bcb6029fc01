#include "judge/grading/judging.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/grading/crash_rerun.hpp"
#include "judge/grading/grader_call.hpp"
#include "judge/grading/test_loop.hpp"
#include "judge/grading/test_runner.hpp"
#include "judge/model/scoring.hpp"

namespace judge {
namespace {

bool may_never_have_started(const TestResult& result) {
    return result.verdict() == Verdict::runtime_error || result.verdict() == Verdict::skipped ||
           result.cause == Cause::memory_exhausted || result.cause == Cause::wall_limit;
}

/// Nothing if a test has to be run.
std::optional<std::vector<TestResult>> replay(const KnownResults& known, const Problem& problem) {
    Schedule schedule(problem, {});
    while (const std::optional<std::size_t> test = schedule.start_next()) {
        if (!known.contains(*test)) {
            return std::nullopt;
        }
        schedule.finish(*test, known.at(*test));
    }
    return schedule.take_results();
}

Tally tally_for(ProblemPrograms& programs, const Problem& problem, const JudgingOptions& options,
                std::vector<TestResult>& results) try {
    if (!problem.score_tree || options.shortcuts.after_failure) {
        return tally(problem.groups, results);
    }
    return tally(*problem.score_tree, problem.groups, results,
                 std::bind_front(ask_grader, std::ref(programs)));
} catch (const ValueError& error) {
    throw ProblemError(problem.origin, error.what());
}

void conclude(Tally total, std::vector<TestResult> results, Judgement& judgement) {
    judgement.verdict = total.verdict;
    judgement.score = total.score;
    judgement.groups = std::move(total.groups);
    judgement.tests = std::move(results);
    if (const TestResult* test = judgement.deciding_test(); test != nullptr && !total.score) {
        judgement.message = test->detail;
        judgement.faulty_file = test->faulty_file;
    }
}

void compile_and_test(ProblemPrograms& programs, const Problem& problem, const Program& program,
                      const JudgingOptions& options, Judgement& judgement) {
    const Build build = build_submission(programs.builder(), problem, program);
    if (!build.executable) {
        judgement.verdict = Verdict::compile_error;
        judgement.score = 0;
        judgement.message = build.error_text;
        judgement.compiler_was_stopped = build.compiler_was_stopped;
        return;
    }
    TestRunner runner(programs, *build.executable, judgement.limits);
    std::vector<TestResult> results = run_tests(problem, runner, options);

    // What was known says nothing of the toolchain as it is now.
    std::vector<TestResult> fresh;
    for (std::size_t test = 0; test < results.size(); ++test) {
        if (!options.known.contains(test)) {
            fresh.push_back(results[test]);
        }
    }
    rule_out_the_toolchain(programs.builder(), problem, *build.executable, fresh);

    Tally total = tally_for(programs, problem, options, results);
    conclude(std::move(total), std::move(results), judgement);
    if (const TestResult* test = judgement.deciding_test();
        test != nullptr && options.locates_crash && judgement.score && test->crash.line == 0) {
        const auto index = static_cast<std::size_t>(test - judgement.tests.data());
        // Without its arguments and its files, it might crash somewhere else.
        if (const TestOptions& own = problem.tests[index].options;
            own.arguments.empty() && own.files.empty()) {
            locate_crash(programs.builder(), *build.executable, judgement.limits,
                         open_file(problem.tests[index].input), judgement.tests[index]);
        }
    }
}

}  // namespace

Judgement judge_submission(ProblemPrograms& programs, const Problem& problem, const Program& program,
                           const JudgingOptions& options) {
    Judgement judgement =
        judge_error_for(problem, program, programs.builder().languages().named(program.language), "");
    judgement.isolation = name_of(programs.builder().sandbox().level());
    try {
        if (auto results = options.known.empty() ? std::nullopt : replay(options.known, problem)) {
            Tally total = tally_for(programs, problem, options, *results);
            conclude(std::move(total), std::move(*results), judgement);
        } else {
            compile_and_test(programs, problem, program, options, judgement);
        }
    } catch (const ProblemError& fault) {
        judgement.message = fault.what();
        judgement.faulty_file = fault.file();
    } catch (const std::exception& fault) {
        judgement.message = fault.what();
    }
    return judgement;
}

bool settles(const KnownResults& known, const Problem& problem) {
    return replay(known, problem).has_value();
}

Build build_submission(Builder& builder, const Problem& problem, const Program& program) {
    if (program.size > problem.limits.source) {
        return {.error_text = fmt::format("The source is {} bytes, over the limit of {} bytes.",
                                          program.size.count, problem.limits.source.count)};
    }
    // Other submissions usually lie beside this one.
    std::vector<fs::path> secrets = problem.secrets();
    secrets.insert(secrets.end(), {real_path(program.origin), real_path(program.origin).parent_path()});
    return builder.build(program, problem.rules_for(program.language), std::move(secrets));
}

void rule_out_the_toolchain(Builder& builder, const Problem& problem, const Executable& submission,
                            const std::vector<TestResult>& results) {
    if (std::ranges::all_of(results, may_never_have_started)) {
        const Language& language = submission.toolchain.language;
        LanguageRules rules = problem.rules_for(language.id);
        rules.memory = limits_for(problem, language).memory;
        builder.require_working(language, rules, submission.hidden);
    }
}

RunLimits limits_for(const Problem& problem, const Language& language) {
    return resolve(problem.limits, problem.rules_for(language.id), language.allowance);
}

Judgement judge_error_for(const Problem& problem, const Program& program, const Language& language,
                          const std::string& reason) {
    const LanguageRules rules = problem.rules_for(language.id);
    Judgement judgement{.problem = problem.id,
                        .problem_name = problem.name,
                        .submission = display_path(program.origin),
                        .language = language.id,
                        .language_name = language.name,
                        .limits = limits_for(problem, language),
                        .time_source = problem.time_source,
                        .comparison = problem.comparison,
                        .ignored = problem.ignored,
                        .flags = rules.flags.value_or(language.flags),
                        .verdict = Verdict::judge_error,
                        .max_score = max_score(problem),
                        .message = reason,
                        .notes = program.notes};
    for (const Test& test : problem.tests) {
        judgement.tests.push_back({.name = test.name});
    }
    judgement.groups = tally(problem.groups, judgement.tests).groups;
    return judgement;
}

}  // namespace judge
