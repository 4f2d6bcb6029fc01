#include "judge/authoring/tried_solution.hpp"

#include <algorithm>
#include <utility>

#include "judge/authoring/time_margins.hpp"
#include "judge/feedback/explain.hpp"
#include "judge/grading/judging.hpp"
#include "judge/submission/read_submission.hpp"

namespace judge {
namespace {

/// Times the limit, to learn what an accepted solution that timed out would need.
constexpr double timeout = 5;

struct Bench {
    ProblemPrograms& programs;
    const Problem& problem;
    Program program;

    [[nodiscard]] Judgement judge(double time_factor = 1, std::size_t jobs = 1) const {
        return judge_submission(programs, time_factor == 1 ? problem : with_more_time(problem, time_factor),
                                program, {.jobs = jobs, .shortcuts = {.after_failure = true}});
    }
};

void time_accepted(const Bench& bench, std::size_t jobs, TriedSolution& tried) {
    tried.judgement = bench.judge(1, jobs);
    const bool passed = tried.judgement.verdict == Verdict::accepted;
    if (passed) {
        tried.needed = tried.judgement.most_cpu();
    }
    // Other jobs may have slowed it down, so a slow one is timed again alone.
    if (tried.judgement.verdict == Verdict::time_limit ||
        (passed && tried.judgement.most_cpu() * accepted_margin > tried.limit)) {
        if (const Judgement alone = bench.judge(timeout); alone.verdict == Verdict::accepted) {
            tried.needed = std::min(tried.needed.value_or(Duration::max()), alone.most_cpu());
        }
    }
}

/// What times out with the margin times out without it, so one run is usually enough.
void time_too_slow(const Bench& bench, TriedSolution& tried) {
    tried.judgement = bench.judge(too_slow_margin);
    if (tried.judgement.verdict != Verdict::time_limit && tried.judgement.score) {
        const Judgement with_margin = std::exchange(tried.judgement, bench.judge());
        if (with_margin.verdict == Verdict::accepted || tried.judgement.verdict == Verdict::time_limit) {
            tried.needed = with_margin.most_cpu();
        }
    }
}

}  // namespace

std::string details_of(const Judgement& judgement) {
    const TestResult* test = judgement.deciding_test();
    if (test == nullptr) {
        return judgement.message;
    }
    const std::string for_staff = test->remarks.for_staff.empty() ? "" : test->remarks.for_staff + "\n";
    return explain(*test, judgement.limits) + "\n" + for_staff +
           (test->evidence ? test->evidence->transcript.value_or("") + test->evidence->errors : "");
}

void report_judge_error(Verifier& verifier, const fs::path& file, const Judgement& judgement) {
    if (judgement.faulty_file.empty()) {
        verifier.add(Severity::judge_failed, file, "this could not be judged\n" + judgement.message);
    } else if (!verifier.has_error_in(judgement.faulty_file)) {
        verifier.error(judgement.faulty_file, judgement.message);
    }
}

bool is_timed(const FiledSolution& solution) {
    return solution.expected.verdict == Verdict::accepted || solution.expected.verdict == Verdict::time_limit;
}

TriedSolution try_solution(ProblemPrograms& programs, const Problem& problem, const FiledSolution& solution,
                           std::size_t jobs) try {
    const LanguageTable& languages = programs.builder().languages();
    const Bench bench{.programs = programs,
                      .problem = problem,
                      .program = read_submission(solution.file, languages, {.most = problem.limits.source})};
    TriedSolution tried{.solution = solution,
                        .limit = limits_for(problem, languages.named(bench.program.language)).time};
    if (solution.expected.verdict == Verdict::accepted) {
        time_accepted(bench, jobs, tried);
    } else if (solution.expected.verdict == Verdict::time_limit) {
        time_too_slow(bench, tried);
    } else {
        tried.judgement = bench.judge();
    }
    return tried;
} catch (const InputError& fault) {
    return {.solution = solution,
            .judgement = {.message = fault.diagnostics().front().message, .faulty_file = solution.file}};
}

}  // namespace judge
