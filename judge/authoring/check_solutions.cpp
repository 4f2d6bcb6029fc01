#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "judge/authoring/checks.hpp"
#include "judge/authoring/solution_folders.hpp"
#include "judge/base/words.hpp"
#include "judge/feedback/explain.hpp"

namespace judge {
namespace {

/// What went wrong, with the words of the checker and of the program.
std::string details_of(const Judgement& judgement) {
    const TestResult* test = judgement.deciding_test();
    if (test == nullptr) {
        return judgement.message;
    }
    const std::string for_staff = test->remarks.for_staff.empty() ? "" : test->remarks.for_staff + "\n";
    return explain(*test, judgement.limits) + "\n" + for_staff +
           (test->evidence ? test->evidence->transcript.value_or("") + test->evidence->errors : "");
}

std::string describe_unmet(const Problem& problem, const ExampleRun& run) {
    const Judgement& judgement = run.judgement;
    const std::size_t left_out = problem.tests.size() - judgement.tests.size();
    const bool is_accepted = judgement.verdict == Verdict::accepted;
    const std::string what =
        run.unmet.value_or("") +
        (is_accepted && left_out > 0 ? fmt::format(" (without {})", counted(left_out, "invalid test")) : "");
    if (run.example.path == problem.reference) {
        return fmt::format("the reference {}; fix it, or change the limits", what);
    }
    if (problem.verify.listed_examples) {
        return fmt::format("this solution {}; fix it, or move it to another folder", what);
    }
    const bool needs_a_test = is_accepted && !run.example.expectations.front().must_fit_the_limit;
    const std::string_view folder = folder_for(judgement);
    return fmt::format("this solution {}; {}{}", what,
                       needs_a_test ? "add a test that catches it ('judge stress' looks for one)" : "fix it",
                       folder.empty() ? "" : fmt::format(", or move it to {}/", folder));
}

/// In a scoring package AC says only that something was earned.
bool lacks_points(const ExampleRun& run) {
    const auto states_a_score = [](const Expectation& each) { return each.score && each.scope.empty(); };
    return run.example.category == "accepted" && run.is_as_expected() &&
           std::isfinite(run.judgement.max_score) && run.judgement.score < run.judgement.max_score - 1e-6 &&
           std::ranges::none_of(run.example.expectations, states_a_score);
}

void report(Verifier& verifier, const ExampleRun& run) {
    const fs::path& file = run.example.path;
    for (const Diagnostic& warning : run.example.warnings) {
        verifier.warn(warning.file, warning.message, warning.line);
    }
    if (!run.not_checked.empty()) {
        verifier.leave_unchecked(file, run.not_checked);
        return;
    }
    const Judgement& judgement = run.judgement;
    const TestResult* test = judgement.deciding_test();
    verifier.result.solutions.push_back({.file = file,
                                         .filed_as = run.example.category,
                                         .verdict = judgement.verdict,
                                         .is_as_filed = run.is_as_expected(),
                                         .deciding_test = test == nullptr ? "" : test->name,
                                         .slowest = judgement.most_cpu(),
                                         .language = judgement.language,
                                         .score = run.has_whole_score ? judgement.score : std::nullopt,
                                         .max_score = judgement.max_score,
                                         .tolerance_used = run.tolerance_used});
    if (judgement.verdict != Verdict::judge_error) {
        if (run.unmet && !verifier.has_error_in(file)) {
            verifier.error(file, describe_unmet(verifier.problem, run) + "\n" + details_of(judgement));
        } else if (lacks_points(run)) {
            verifier.warn(
                file,
                fmt::format("this solution is filed as accepted, but scores only {} of {}; fix it, or move "
                            "it to partially_accepted/",
                            format_number(judgement.score.value_or(0)), format_number(judgement.max_score)));
        }
    } else if (judgement.faulty_file.empty()) {
        verifier.add(Severity::judge_failed, file, "this could not be judged\n" + judgement.message);
    } else if (!verifier.has_error_in(judgement.faulty_file)) {
        verifier.error(judgement.faulty_file, judgement.message);
    }
}

}  // namespace

std::vector<ExampleRun> check_solutions(Verifier& verifier, const PreparedProblem& problem) {
    const VerifyRules& rules = problem.problem().verify;
    const std::vector<ExampleSubmission> examples =
        rules.listed_examples ? *rules.listed_examples : find_solutions(verifier, problem.problem());
    std::vector<ExampleRun> runs(examples.size());
    verifier.pool.for_each("judging wrong solutions", examples.size(), [&](std::size_t index) {
        if (!is_timed(examples[index])) {
            runs[index] = run_example(problem, examples[index], 1);
        }
    });
    for (std::size_t index = 0; index < examples.size(); ++index) {
        if (is_timed(examples[index])) {
            verifier.pool.on_progress("timing " + examples[index].path.filename().native(), 0, 0);
            runs[index] = run_example(problem, examples[index], verifier.pool.jobs);
        }
        report(verifier, runs[index]);
    }
    if (!rules.checks_against_reference &&
        std::ranges::count(verifier.result.solutions, "accepted", &SolutionResult::filed_as) == 0) {
        verifier.error(verifier.problem.origin,
                       "nothing shows that this problem can be solved; add a program to "
                       "submissions/accepted, in a language that is installed");
    }
    return runs;
}

}  // namespace judge
