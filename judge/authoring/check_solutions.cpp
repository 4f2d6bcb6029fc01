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

void report(Audit& audit, const TriedSolution& tried) {
    const auto& [file, expected] = tried.solution;
    const Judgement& judgement = tried.judgement;
    const TestResult* test = judgement.deciding_test();
    audit.result.solutions.push_back({.file = file,
                                      .filed_as = std::string(expected.folder),
                                      .verdict = judgement.verdict,
                                      .is_as_filed = expected.is_met_by(judgement),
                                      .deciding_test = test == nullptr ? "" : test->name,
                                      .slowest = judgement.most_cpu()});
    if (judgement.verdict != Verdict::judge_error) {
        if (!expected.is_met_by(judgement) && !audit.has_error_in(file)) {
            audit.error(file, describe_misfiling(audit.problem, tried));
        }
    } else {
        report_judge_error(audit, file, judgement);
    }
}

}  // namespace

std::vector<TriedSolution> check_solutions(Audit& audit, const Problem& sound) {
    const std::vector<FiledSolution> solutions = find_solutions(audit);
    std::vector<TriedSolution> tried(solutions.size());
    audit.pace.for_each("judging wrong solutions", solutions.size(), [&](std::size_t index) {
        if (!is_timed(solutions[index])) {
            tried[index] = try_solution(audit.tools, sound, solutions[index], 1);
        }
    });
    for (std::size_t index = 0; index < solutions.size(); ++index) {
        if (is_timed(solutions[index])) {
            audit.pace.on_progress("timing " + solutions[index].file.filename().native(), 0, 0);
            tried[index] = try_solution(audit.tools, sound, solutions[index], audit.pace.jobs);
        }
        report(audit, tried[index]);
    }
    return tried;
}

}  // namespace judge
