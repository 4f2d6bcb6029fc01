#include "judge/authoring/example_run.hpp"

#include <algorithm>
#include <mutex>

#include "judge/authoring/expectations.hpp"
#include "judge/authoring/time_margins.hpp"
#include "judge/checkers/tolerance_use.hpp"
#include "judge/submission/read_problem_program.hpp"

namespace judge {
namespace {

/// A solution that should be accepted, but timed out, gets this many times the limit to show what it needs.
constexpr double generous_time_factor = 5;

bool is_too_slow(Verdict verdict, const Expectation& expectation) {
    // A package's time_limit_exceeded/ also takes a program that prints for ever.
    const bool is_allowed = expectation.overall.empty() || expectation.overall.contains(verdict);
    return verdict == Verdict::time_limit || (verdict == Verdict::output_limit && is_allowed);
}

bool asks_only_for_a_verdict(const Expectation& expectation) {
    return expectation.permitted.empty() && expectation.required.empty() && expectation.message.empty() &&
           !expectation.score && !expectation.is_partial;
}

class ExampleJudge {
public:
    ExampleJudge(const PreparedProblem& problem, Program program, ExampleRun& run)
        : problem_(problem),
          margins_(problem.problem().verify.margins),
          expectations_(run.example.expectations),
          program_(std::move(program)),
          run_(run),
          stops_early_(!problem.problem().score_tree &&
                       std::ranges::all_of(expectations_, asks_only_for_a_verdict)) {}

    void judge_and_time(std::size_t jobs) {
        run_.limit = limits_for(problem_.problem(), problem_.languages().named(program_.language)).time;
        // What times out with the margin also times out without it, so one run is usually enough.
        if (stops_early_ && std::ranges::any_of(expectations_, &Expectation::must_exceed_the_limit)) {
            record(judge(margins_.above, 1));
            if (run_.judgement.verdict == Verdict::time_limit || !run_.judgement.score) {
                return;
            }
            jobs = 1;
        }
        record(judge(1, jobs, std::bind_front(&ExampleJudge::measure_tolerance, this)));
        const bool finished = run_.is_as_expected() || run_.judgement.verdict == Verdict::accepted;
        if (std::ranges::any_of(expectations_, &Expectation::must_fit_the_limit)) {
            time_what_must_fit(finished);
        }
        for (const Expectation& expectation : expectations_) {
            if (finished && expectation.must_exceed_the_limit && run_.judgement.score &&
                !run_.not_slow_enough) {
                time_what_must_exceed(expectation);
            }
        }
    }

private:
    [[nodiscard]] PreparedProblem with_time_factor(double factor) const {
        Problem timed = factor == 1 ? problem_.problem() : with_more_time(problem_.problem(), factor);
        // The margins must hold for the slower way to start.
        timed.starts_fresh = true;
        return problem_.adjusted(std::move(timed));
    }

    [[nodiscard]] Judgement judge(double time_factor, std::size_t jobs,
                                  decltype(JudgingOptions::on_run) on_run = {}) const {
        return with_time_factor(time_factor)
            .judge(program_,
                   {.jobs = jobs, .shortcuts = {.after_failure = stops_early_}, .on_run = std::move(on_run)});
    }

    void measure_tolerance(std::size_t index, const TestRun& run) {
        const Test& test = problem_.problem().tests[index];
        const Comparison comparison = problem_.problem().comparison_for(test.options);
        if (run.result.verdict() != Verdict::accepted || !has_tolerance(comparison)) {
            return;
        }
        TestData data = problem_.programs().open_test(test, 0);
        for (const ExpectedResult& expected : data.expected) {
            if (expected.subject == ExpectedResult::Subject::output &&
                expected.match == ExpectedResult::Match::equals) {
                data.answer = memory_file(expected.text);
            }
        }
        const std::optional<double> used =
            data.answer.is_open() ? tolerance_used(comparison, data.answer, run.output) : std::nullopt;
        const std::scoped_lock lock(mutex_);
        run_.tolerance_used = std::max(run_.tolerance_used, used);
    }

    [[nodiscard]] std::optional<std::string> first_unmet(const Judgement& judgement) const {
        for (const Expectation& expectation : expectations_) {
            if (std::optional<std::string> words = unmet_expectation(expectation, judgement)) {
                return words;
            }
        }
        return std::nullopt;
    }

    void record(Judgement judgement) {
        run_.unmet = first_unmet(judgement);
        run_.has_whole_score = !stops_early_ || judgement.verdict == Verdict::accepted;
        run_.judgement = std::move(judgement);
    }

    [[nodiscard]] Duration slowest_that_must_fit(const Judgement& judgement) const {
        Duration most{};
        for (const Expectation& expectation : expectations_) {
            for (const std::size_t test : expectation.tests) {
                most = expectation.must_fit_the_limit ? std::max(most, judgement.tests[test].cpu) : most;
            }
        }
        return most;
    }

    void time_what_must_fit(bool finished) {
        run_.must_fit = finished ? slowest_that_must_fit(run_.judgement) : Duration();
        // Other jobs may have slowed it down, so a slow one is timed again alone.
        if (finished ? run_.must_fit * margins_.below > run_.limit
                     : run_.judgement.verdict == Verdict::time_limit) {
            const Judgement alone = judge(generous_time_factor, 1);
            if (alone.verdict == Verdict::accepted || (alone.score && !first_unmet(alone))) {
                run_.must_fit =
                    std::min(finished ? run_.must_fit : Duration::max(), slowest_that_must_fit(alone));
            }
        }
    }

    /// Runs the tests that it has not finished again, with the margin.
    void time_what_must_exceed(const Expectation& expectation) {
        Duration most{};
        Judgement again =
            with_time_factor(margins_.above)
                .judge(program_, {}, [&](TestRunner& runner, Judgement& judgement) {
                    judgement.verdict = Verdict::accepted;
                    for (const std::size_t test : expectation.tests) {
                        TestResult result = run_.judgement.tests[test];
                        if (result.verdict() == Verdict::time_limit ||
                            (stops_early_ && result.verdict() == Verdict::skipped)) {
                            result =
                                runner.run(problem_.programs().open_test(problem_.problem().tests[test], 0))
                                    .result;
                        }
                        most = std::max(most, result.cpu);
                        judgement.verdict = result.verdict();
                        if (stops_early_ ? is_failure(judgement.verdict)
                                         : is_too_slow(judgement.verdict, expectation)) {
                            break;
                        }
                    }
                    return std::nullopt;
                });
        if (again.verdict == Verdict::judge_error) {
            record(std::move(again));
        } else if (!is_too_slow(again.verdict, expectation)) {
            run_.not_slow_enough = most;
        }
    }

    const PreparedProblem& problem_;
    const Margins& margins_;
    const std::vector<Expectation>& expectations_;
    Program program_;
    ExampleRun& run_;
    bool stops_early_;  ///< At the first failure.
    std::mutex mutex_;
};

}  // namespace

bool is_timed(const ExampleSubmission& example) {
    return std::ranges::any_of(example.expectations, [](const Expectation& expectation) {
        return expectation.must_fit_the_limit || expectation.must_exceed_the_limit;
    });
}

ExampleRun run_example(const PreparedProblem& problem, const ExampleSubmission& example, std::size_t jobs) {
    ExampleRun run{.example = example};
    if (example.expectations.empty()) {
        run.not_checked = "this example has no expected verdict; move it to a folder such as accepted/";
        return run;
    }
    try {
        Program program = read_example(example, problem.languages(), problem.problem());
        problem.programs().builder().toolchain_for(problem.languages().named(program.language));
        ExampleJudge(problem, std::move(program), run).judge_and_time(jobs);
    } catch (const MissingToolchain& missing) {
        (problem.problem().verify.skips_missing_languages ? run.not_checked : run.judgement.message) =
            missing.what();
    } catch (const InputError& fault) {
        run.judgement = {.message = fault.diagnostics().front().message, .faulty_file = example.path};
    }
    return run;
}

}  // namespace judge
