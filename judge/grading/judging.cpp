#include "judge/grading/judging.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "judge/grading/crash_rerun.hpp"
#include "judge/grading/examiner.hpp"
#include "judge/grading/job_pool.hpp"
#include "judge/model/scoring.hpp"

namespace judge {
namespace {

/// Works through a schedule on as many threads as call work().
class Sitting {
public:
    Sitting(const Problem& problem, Examiner& examiner, const JudgingOptions& options)
        : problem_(problem), examiner_(examiner), options_(options), schedule_(problem, options.shortcuts) {}

    void work() {
        try {
            while (const std::optional<std::size_t> test = wait_for_test()) {
                record(*test, examiner_.examine(problem_.tests[*test],
                                                points_of_each_test(schedule_.group_of(*test))));
            }
        } catch (...) {
            // The others may be waiting for the test that will now never finish.
            const std::scoped_lock lock(mutex_);
            abandoned_ = true;
            changed_.notify_all();
            throw;
        }
    }

    std::vector<TestResult> take_results() { return schedule_.take_results(); }

private:
    std::optional<std::size_t> wait_for_test() {
        std::unique_lock lock(mutex_);
        while (!abandoned_ && !schedule_.is_done()) {
            if (const std::optional<std::size_t> test = schedule_.start_next()) {
                return test;
            }
            changed_.wait(lock);
        }
        return std::nullopt;
    }

    void record(std::size_t test, TestResult result) {
        const std::scoped_lock lock(mutex_);
        failed_ += is_failure(result.verdict()) ? 1 : 0;
        schedule_.finish(test, std::move(result));
        changed_.notify_all();
        if (options_.on_progress) {
            options_.on_progress(schedule_.settled(), failed_);
        }
    }

    const Problem& problem_;
    Examiner& examiner_;
    const JudgingOptions& options_;
    std::mutex mutex_;
    std::condition_variable changed_;
    Schedule schedule_;
    std::size_t failed_ = 0;
    bool abandoned_ = false;
};

bool may_never_have_started(const TestResult& result) {
    return result.verdict() == Verdict::runtime_error || result.verdict() == Verdict::skipped ||
           result.cause == Cause::memory_exhausted || result.cause == Cause::wall_limit;
}

void compile_and_test(Toolbox& tools, const Problem& problem, const Program& program,
                      const JudgingOptions& options, Judgement& judgement) {
    const Build build = build_submission(tools.builder(), problem, program);
    if (!build.executable) {
        judgement.verdict = Verdict::compile_error;
        judgement.score = 0;
        judgement.message = build.complaint;
        return;
    }

    Examiner examiner(tools, *build.executable, judgement.limits);
    Sitting sitting(problem, examiner, options);
    if (options.on_progress) {
        options.on_progress(0, 0);
    }
    run_jobs(std::min(options.jobs, problem.tests.size()), [&] { sitting.work(); });
    std::vector<TestResult> results = sitting.take_results();

    Tally total = tally(problem.groups, results);
    rule_out_the_toolchain(tools.builder(), problem, *build.executable, results);
    judgement.verdict = total.verdict;
    judgement.score = total.score;
    judgement.groups = std::move(total.groups);
    judgement.tests = std::move(results);
    if (const TestResult* test = judgement.deciding_test();
        test != nullptr && options.locates_crash && total.score) {
        const auto index = static_cast<std::size_t>(test - judgement.tests.data());
        locate_crash(tools.builder(), *build.executable, judgement.limits,
                     open_file(problem.tests[index].input), judgement.tests[index]);
    }
    if (const TestResult* test = judgement.deciding_test(); test != nullptr && !total.score) {
        judgement.message = test->detail;
        judgement.culprit = test->culprit;
    }
}

}  // namespace

Judgement judge_submission(Toolbox& tools, const Problem& problem, const Program& program,
                           const JudgingOptions& options) {
    Judgement judgement = unjudged(problem, program, tools.builder().languages().named(program.language), "");
    judgement.isolation = name_of(tools.builder().sandbox().level());
    try {
        compile_and_test(tools, problem, program, options, judgement);
    } catch (const ProblemError& fault) {
        judgement.message = fault.what();
        judgement.culprit = fault.file();
    } catch (const std::exception& fault) {
        judgement.message = fault.what();
    }
    return judgement;
}

Build build_submission(Builder& builder, const Problem& problem, const Program& program) {
    if (program.size > problem.limits.source) {
        return {.complaint = fmt::format("The source is {} bytes, over the limit of {} bytes.",
                                         program.size.count, problem.limits.source.count)};
    }
    // Other hand-ins usually lie beside this one.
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

Judgement unjudged(const Problem& problem, const Program& program, const Language& language,
                   const std::string& reason) {
    const LanguageRules rules = problem.rules_for(language.id);
    Judgement judgement{.problem = problem.id,
                        .problem_name = problem.name,
                        .submission = display_path(program.origin),
                        .language = language.id,
                        .language_name = language.name,
                        .limits = limits_for(problem, language),
                        .comparison = problem.comparison,
                        .ignored = problem.ignored,
                        .flags = rules.flags.value_or(language.flags),
                        .verdict = Verdict::judge_error,
                        .max_score = max_score(problem.groups),
                        .message = reason,
                        .notes = program.notes};
    for (const Test& test : problem.tests) {
        judgement.tests.push_back({.name = test.name});
    }
    judgement.groups = tally(problem.groups, judgement.tests).groups;
    return judgement;
}

}  // namespace judge
