#include <fmt/format.h>

#include <algorithm>

#include "judge/authoring/checks.hpp"
#include "judge/authoring/expectations.hpp"
#include "judge/grading/judging.hpp"
#include "judge/submission/read_problem_program.hpp"

namespace judge {
namespace {

class ExampleCheck {
public:
    ExampleCheck(Verifier& verifier, const ExampleSubmission& example, const Margins& margins)
        : verifier_(verifier), example_(example), margins_(margins) {}

    /// Nothing if it could not be judged.
    std::optional<SolutionResult> judge(const Problem& problem, std::size_t jobs) try {
        if (example_.expectations.empty()) {
            verifier_.leave_unchecked(
                example_.path, "nothing says what this should get; move it to a folder such as accepted/");
            return std::nullopt;
        }
        Builder& builder = verifier_.programs.builder();
        program_ = read_example(example_, builder.languages(), problem);
        builder.toolchain_for(builder.languages().named(program_.language));
        judgement_ = judge_submission(verifier_.programs, problem, program_, {.jobs = jobs});
        if (judgement_.verdict == Verdict::judge_error) {
            report_judge_error(verifier_, example_.path, judgement_);
        }
        const TestResult* test = judgement_.deciding_test();
        return SolutionResult{.file = example_.path,
                              .filed_as = example_.category,
                              .verdict = judgement_.verdict,
                              .is_as_filed = judgement_.score && meets_expectations(),
                              .deciding_test = test == nullptr ? "" : test->name,
                              .slowest = judgement_.most_cpu()};
    } catch (const MissingToolchain& missing) {
        verifier_.leave_unchecked(example_.path, missing.what());
        return std::nullopt;
    } catch (const InputError& fault) {
        verifier_.error(example_.path, fault.diagnostics().front().message);
        return std::nullopt;
    }

    /// On the tests where it must fit the limit.
    [[nodiscard]] Duration time_needed() const {
        Duration most{};
        for (const Expectation& expectation : example_.expectations) {
            for (const std::size_t test :
                 expectation.must_fit_the_limit ? expectation.tests : std::vector<std::size_t>()) {
                most = std::max(most, judgement_.tests[test].cpu);
            }
        }
        return most;
    }

    void check_margins(bool limit_is_inferred) {
        const Duration limit = verifier_.problem.limits.time;
        const auto complain = [&](const std::string& words) {
            verifier_.add(
                margins_.are_binding ? Severity::invalid : Severity::warning, example_.path,
                fmt::format("the time limit of {} has no margin: this {}; change the limit, the tests "
                            "or the multipliers",
                            format_duration(limit), words));
        };
        if (!limit_is_inferred && time_needed() * margins_.below > limit) {
            complain(fmt::format("needs {}, and the limit must be {} times that",
                                 format_duration(time_needed()), margins_.below));
        }
        for (const Expectation& expectation : example_.expectations) {
            if (expectation.must_exceed_the_limit &&
                !std::ranges::any_of(expectation.tests,
                                     std::bind_front(&ExampleCheck::is_slow_by_far, this))) {
                complain(fmt::format("must need over {} times as long", margins_.above));
            }
        }
    }

private:
    bool meets_expectations() {
        for (const Expectation& expectation : example_.expectations) {
            if (const std::optional<std::string> words = unmet_expectation(expectation, judgement_)) {
                verifier_.error(example_.path, fmt::format("this {}; mend it, or file it elsewhere\n{}",
                                                           *words, details_of(judgement_)));
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool is_slow_by_far(std::size_t test) const {
        const TestResult& first = judgement_.tests[test];
        if (first.verdict() != Verdict::time_limit) {
            return first.verdict() == Verdict::output_limit;
        }
        Problem alone = verifier_.problem.keeping([&](const Test& each) { return each.name == first.name; });
        alone.limits.time = std::chrono::round<Duration>(alone.limits.time * margins_.above);
        const Verdict verdict =
            judge_submission(verifier_.programs, alone, program_, {}).tests.front().verdict();
        return verdict == Verdict::time_limit || verdict == Verdict::output_limit;
    }

    Verifier& verifier_;
    const ExampleSubmission& example_;
    const Margins& margins_;
    Program program_;
    Judgement judgement_;
};

}  // namespace

void check_examples(Verifier& verifier, const PackageChecks& package_checks, bool limit_is_inferred) {
    const Problem problem = verifier.problem.thorough();
    Timing timing{.limit = problem.limits.time};
    for (const ExampleSubmission& example : package_checks.examples) {
        verifier.pool.on_progress("judging examples",
                                  static_cast<std::size_t>(&example - package_checks.examples.data()),
                                  package_checks.examples.size());
        ExampleCheck check(verifier, example, package_checks.margins);
        if (const std::optional<SolutionResult> result = check.judge(problem, verifier.pool.jobs)) {
            verifier.result.solutions.push_back(*result);
            if (result->is_as_filed) {
                check.check_margins(limit_is_inferred);
                timing.slowest_accepted = std::max(timing.slowest_accepted, check.time_needed());
            }
        }
    }
    if (timing.slowest_accepted > Duration()) {
        verifier.result.timing = timing;
    }
    if (std::ranges::count(verifier.result.solutions, "accepted", &SolutionResult::filed_as) == 0) {
        verifier.error(problem.origin,
                       "nothing shows that this can be solved; add a program to submissions/accepted, in a "
                       "language that is installed");
    }
}

}  // namespace judge
