#include <fmt/format.h>

#include "judge/authoring/checks.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

std::string what_it_gets(const Judgement& judgement, std::size_t tests_left_out) {
    std::string text = fmt::format("gets {}", words_for(judgement.verdict).code);
    if (const TestResult* test = judgement.deciding_test()) {
        text += " on " + test->name;
    } else if (judgement.verdict == Verdict::accepted && tests_left_out > 0) {
        text += ", leaving out " + counted(tests_left_out, "faulty test");
    } else if (judgement.verdict == Verdict::accepted) {
        text += fmt::format(" with {}/{} points", format_number(judgement.score.value_or(0)),
                            format_number(judgement.max_score));
    }
    return text;
}

std::string describe_misfiling(const Problem& problem, const TriedSolution& tried) {
    const auto& [file, expected] = tried.solution;
    const Judgement& judgement = tried.judgement;
    const std::string gets = what_it_gets(judgement, problem.tests.size() - judgement.tests.size());
    if (file == problem.reference) {
        return fmt::format("the reference {}; mend it, or the limits\n{}", gets, details_of(judgement));
    }
    const bool slipped_through =
        judgement.verdict == Verdict::accepted && expected.verdict != Verdict::accepted;
    const std::string_view folder = folder_for(judgement);
    return fmt::format(
        "this is filed under {}/, but {}; {}{}\n{}", expected.folder, gets,
        slipped_through ? "add a test that catches it ('judge stress' looks for one)" : "mend it",
        folder.empty() ? "" : fmt::format(", or move it to {}/", folder), details_of(judgement));
}

void report(Verifier& verifier, const TriedSolution& tried) {
    const auto& [file, expected] = tried.solution;
    const Judgement& judgement = tried.judgement;
    const TestResult* test = judgement.deciding_test();
    verifier.result.solutions.push_back({.file = file,
                                         .filed_as = std::string(expected.folder),
                                         .verdict = judgement.verdict,
                                         .is_as_filed = expected.is_met_by(judgement),
                                         .deciding_test = test == nullptr ? "" : test->name,
                                         .slowest = judgement.most_cpu()});
    if (judgement.verdict != Verdict::judge_error) {
        if (!expected.is_met_by(judgement) && !verifier.has_error_in(file)) {
            verifier.error(file, describe_misfiling(verifier.problem, tried));
        }
    } else {
        report_judge_error(verifier, file, judgement);
    }
}

}  // namespace

std::vector<TriedSolution> check_solutions(Verifier& verifier, const Problem& valid) {
    const std::vector<FiledSolution> solutions = find_solutions(verifier);
    std::vector<TriedSolution> tried(solutions.size());
    verifier.pool.for_each("judging wrong solutions", solutions.size(), [&](std::size_t index) {
        if (!is_timed(solutions[index])) {
            tried[index] = try_solution(verifier.programs, valid, solutions[index], 1);
        }
    });
    for (std::size_t index = 0; index < solutions.size(); ++index) {
        if (is_timed(solutions[index])) {
            verifier.pool.on_progress("timing " + solutions[index].file.filename().native(), 0, 0);
            tried[index] = try_solution(verifier.programs, valid, solutions[index], verifier.pool.jobs);
        }
        report(verifier, tried[index]);
    }
    return tried;
}

}  // namespace judge
