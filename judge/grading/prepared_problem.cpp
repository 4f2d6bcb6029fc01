#include "judge/grading/prepared_problem.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/interrupt.hpp"
#include "judge/grading/crash_rerun.hpp"
#include "judge/grading/doubts.hpp"
#include "judge/grading/grader_call.hpp"
#include "judge/grading/source_tests.hpp"
#include "judge/grading/test_loop.hpp"
#include "judge/grading/without_data.hpp"
#include "judge/model/scoring.hpp"

namespace judge {
namespace {

using Stage = JudgingProgress::Stage;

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

/// Completes `judgement` from a result for each test.
void score(const PreparedProblem& prepared, const JudgingOptions& options, std::vector<TestResult> results,
           Judgement& judgement) try {
    const Problem& problem = prepared.problem();
    Tally total = problem.score_tree && !options.shortcuts.after_failure
                      ? tally(*problem.score_tree, problem.groups, results,
                              std::bind_front(ask_grader, std::cref(prepared.programs())))
                      : tally(problem.groups, results);
    judgement.verdict = total.verdict;
    judgement.score = total.score;
    judgement.groups = std::move(total.groups);
    judgement.tests = std::move(results);
    for (std::size_t test = 0; test < problem.tests.size(); ++test) {
        judgement.tests[test].title = problem.tests[test].title;
    }
    if (const TestResult* test = judgement.deciding_test(); test != nullptr && !total.score) {
        judgement.message = test->detail;
        judgement.faulty_file = test->faulty_file;
    }
} catch (const ValueError& error) {
    throw ProblemError(prepared.problem().origin, error.what());
}

std::vector<fs::path> secrets_from(const Program& program, const Problem& problem) {
    // Other submissions usually lie beside this one.
    std::vector<fs::path> secrets = problem.secrets();
    secrets.insert(secrets.end(), {real_path(program.origin), real_path(program.origin).parent_path()});
    return secrets;
}

Doubts doubts_about(const Build& failure, Builder& builder, const Problem& problem, const Program& program,
                    const JudgingOptions& options) {
    Doubts doubts =
        doubts_about_compiling(program, builder.languages().named(program.language), failure.error_text);
    const bool was_rejected = !failure.compiler_was_stopped && !program.is_library &&
                              problem.rules_for(program.language).tools.make_target.empty();
    if (options.investigates && was_rejected && !lacks_library(doubts)) {
        doubts.merge(doubts_about_standard(builder, program, problem.rules_for(program.language),
                                           secrets_from(program, problem), failure.error_text));
    }
    return doubts;
}

/// Why it is not even compiled; empty if it is.
std::string reason_to_refuse(const Problem& problem, const Program& program, const Language& language) {
    if (program.size > problem.limits.source) {
        return fmt::format("The source is {} bytes, over the limit of {} bytes.", program.size.count,
                           problem.limits.source.count);
    }
    return error_for_banned(problem, program, language);
}

void reject(const Build& failure, Judgement& judgement) {
    judgement.verdict = Verdict::compile_error;
    judgement.score = 0;
    judgement.message = failure.error_text;
    judgement.compiler_was_stopped = failure.compiler_was_stopped;
}

/// The steps that every program goes through.
void compile_and_run(const PreparedProblem& prepared, const Program& program, const JudgingOptions& options,
                     const TestDriver& driver, Judgement& judgement) {
    Builder& builder = prepared.programs().builder();
    options.on_progress({.stage = Stage::compiling});
    const Problem& problem = prepared.problem();
    const Language& language = builder.languages().named(program.language);
    if (const std::string reason = reason_to_refuse(problem, program, language); !reason.empty()) {
        reject({.error_text = reason}, judgement);
        return;
    }
    const Builds builds(builder, problem, program, secrets_from(program, problem), options.uses_cache);
    if (const Build* failure = builds.failure()) {
        reject(*failure, judgement);
        judgement.doubts = doubts_about(*failure, builder, problem, program, options);
        return;
    }

    TestRunner runner(prepared.programs(), problem, builds, judgement.limits,
                      problem.tests.size() - std::min(problem.tests.size(), options.known.size()));
    options.on_progress({.stage = Stage::testing, .total = prepared.problem().tests.size()});
    const std::optional<TestData> deciding = driver(runner, judgement);

    // A broken toolchain fails in the same ways as a wrong program.
    LanguageRules rules = problem.rules_for(program.language);
    const bool may_lack_library = !rules.tools.libraries.empty() && judgement.verdict != Verdict::accepted;
    if ((!runner.has_surely_started() || may_lack_library) && judgement.verdict != Verdict::judge_error) {
        rules.memory = judgement.limits.memory;
        builder.require_working(language, rules, builds.any().hidden);
    }

    if (const TestResult* test = judgement.deciding_test();
        options.investigates && deciding && test != nullptr && can_locate_crash(builds.any(), *test)) {
        options.on_progress({.stage = Stage::locating_crash});
        locate_crash(prepared.programs(), builds, judgement.limits, *deciding,
                     judgement.tests[test - judgement.tests.data()]);
    }
}

/// Lets `work` fill in a judgement. If it throws, none of what it filled in is kept.
Judgement judgement_from(const PreparedProblem& prepared, const Program& program,
                         const JudgingOptions& options, const std::function<void(Judgement&)>& work) try {
    const CancellationScope scope(options.stop);
    throw_if_interrupted();
    Judgement judgement = prepared.judge_error(program, "");  // It stays JE unless `work` says otherwise.
    work(judgement);
    settle_doubts(program, judgement);
    return judgement;
} catch (const ProblemError& fault) {
    Judgement judgement = prepared.judge_error(program, fault.what());
    judgement.faulty_file = fault.file();
    return judgement;
} catch (const std::exception& fault) {
    return prepared.judge_error(program, fault.what());
}

Judgement judge_as_it_is(const PreparedProblem& prepared, const Program& program,
                         const JudgingOptions& options) {
    const Problem& problem = prepared.problem();
    return prepared.judge(
        program, options, [&](TestRunner& runner, Judgement& judgement) -> std::optional<TestData> {
            score(prepared, options, run_tests(problem, runner, options), judgement);
            const TestResult* deciding = judgement.deciding_test();
            if (!options.investigates || deciding == nullptr || !judgement.score) {
                return std::nullopt;
            }
            return prepared.programs().open_test(problem.tests[deciding - judgement.tests.data()], 0);
        });
}

}  // namespace

PreparedProblem PreparedProblem::adjusted(Problem problem) const {
    PreparedProblem result = *this;
    result.problem_ = std::make_shared<const Problem>(std::move(problem));
    return result;
}

PreparedProblem PreparedProblem::without_tests() const {
    return adjusted(problem_->keeping([](const Test&) { return false; }));
}

Judgement PreparedProblem::judge(const Program& program, const JudgingOptions& options) const {
    if (auto results =
            options.known.empty() || options.resumes ? std::nullopt : replay(options.known, *problem_)) {
        return judgement_from(*this, program, options, [&](Judgement& judgement) {
            score(*this, options, std::move(*results), judgement);
        });
    }
    return better_without_data(judge_as_it_is(*this, program, options), *this, program, options,
                               judge_as_it_is);
}

Judgement PreparedProblem::judge(const Program& program, const JudgingOptions& options,
                                 const TestDriver& driver) const {
    return judgement_from(*this, program, options, [&](Judgement& judgement) {
        compile_and_run(*this, program, options, driver, judgement);
    });
}

bool PreparedProblem::is_settled_by(const KnownResults& known) const {
    return replay(known, *problem_).has_value();
}

Judgement PreparedProblem::judge_error(const Program& program, const std::string& reason) const {
    Judgement judgement = judge_error_for(*problem_, program, languages().named(program.language), reason);
    judgement.isolation = name_of(programs_->builder().sandbox().level());
    return judgement;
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
        judgement.tests.push_back({.name = test.name, .title = test.title});
    }
    judgement.groups = tally(problem.groups, judgement.tests).groups;
    return judgement;
}

void throw_if_judge_error(const Judgement& judgement) {
    if (!judgement.faulty_file.empty()) {
        throw ProblemError(judgement.faulty_file, judgement.message);
    }
    if (judgement.verdict == Verdict::judge_error) {
        throw HostError(judgement.message);
    }
}

}  // namespace judge
