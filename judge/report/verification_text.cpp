#include "judge/report/verification_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "judge/base/errors.hpp"
#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

using Outcome = Mutant::Outcome;
using Rows = std::vector<std::vector<std::string>>;

constexpr std::size_t most_finding_lines = 12;
constexpr std::size_t most_findings_of_a_kind = 20;

std::string indented(const Rows& rows) {
    return rows.empty() ? "" : "  " + join(align_columns(rows), "\n  ") + "\n";
}

std::string score_words(const SolutionResult& solution) {
    return !solution.score
               ? ""
               : format_number(*solution.score) +
                     (std::isfinite(solution.max_score) ? "/" + format_number(solution.max_score) : "");
}

std::string solution_remark(const SolutionResult& solution) {
    if (solution.verdict != Verdict::accepted) {
        return solution.deciding_test.empty() ? "" : "on " + solution.deciding_test;
    }
    return "in " + format_duration(solution.slowest) +
           (solution.tolerance_used
                ? fmt::format(", with {:.3g}% of the tolerance", 100 * *solution.tolerance_used)
                : "");
}

std::string solutions_table(const Verification& verification) {
    // Where all is either right or wrong, the verdicts say it all.
    const bool shows_scores = std::ranges::any_of(verification.solutions, [](const SolutionResult& solution) {
        return solution.score &&
               solution.score != (solution.verdict == Verdict::accepted ? solution.max_score : 0);
    });
    Rows rows;
    for (const SolutionResult& solution : verification.solutions) {
        const fs::path folder = solution.file.parent_path().filename();
        const fs::path name = (folder == solution.filed_as ? folder : "") / solution.file.filename();
        rows.push_back({printable(name.native()), std::string(words_for(solution.verdict).code),
                        printable(solution_remark(solution)),
                        solution.is_as_filed ? "" : "<- not the expected verdict"});
        if (shows_scores) {
            rows.back().insert(rows.back().begin() + 2, score_words(solution));
        }
    }
    return indented(rows);
}

std::string timing_line(const Timing& timing, const Terminal& terminal) {
    return terminal.wrap(
        fmt::format("Time limit: {}. Accepted solutions need {}{}.", format_duration(timing.limit),
                    format_duration(timing.slowest_accepted),
                    timing.suggested ? "; suggested limit: " + format_duration(*timing.suggested) : ""),
        "  ", "  ");
}

std::string mutant_list(const Verification& verification, Outcome outcome, const std::string& title,
                        const Terminal& terminal) {
    std::string lines;
    for (const Mutant& mutant : verification.mutants) {
        if (mutant.outcome == outcome) {
            const std::string tried = outcome == Outcome::not_told_apart
                                          ? fmt::format(" ({} tried)", counted(mutant.inputs_tried, "input"))
                                          : "";
            lines +=
                terminal.wrap(printable(fmt::format("{}:{}: {}{}", mutant.file.filename().native(),
                                                    mutant.mutation.line, describe(mutant.mutation), tried)),
                              "    ", "      ");
        }
    }
    return lines.empty() ? "" : "\n" + terminal.wrap(title, "  ", "  ") + lines;
}

std::string mutants_section(const Verification& verification, const Terminal& terminal) {
    if (verification.mutants.empty()) {
        return "";
    }
    // Each of these has a warning of its own, if the problem has cases.
    const auto is_untried = [](const Mutant& mutant) {
        return mutant.outcome == Outcome::not_told_apart && mutant.inputs_tried == 0;
    };
    const auto is_warning = [](const Finding& finding) {
        return finding.check == Check::mutants && finding.line > 0;
    };
    if (const auto untried = std::ranges::count_if(verification.mutants, is_untried);
        untried > 0 && std::ranges::any_of(verification.findings, is_warning)) {
        return "\n" + terminal.wrap(
                          fmt::format("Of {}, the tests catch {}; {} pass every test, and {} do not compile.",
                                      counted(verification.mutants.size(), "mutant"),
                                      verification.count(Outcome::caught), untried,
                                      verification.count(Outcome::not_compiled)),
                          "  ", "  ");
    }
    const std::string counts = fmt::format(
        "Of {}, the tests catch {} and miss {}; {} agree with the reference on every input tried, and {} do "
        "not compile.",
        counted(verification.mutants.size(), "mutant"), verification.count(Outcome::caught),
        verification.count(Outcome::missed),
        verification.count(Outcome::equivalent) + verification.count(Outcome::not_told_apart),
        verification.count(Outcome::not_compiled));
    return mutant_list(verification, Outcome::not_compiled, "Mutants that do not compile:", terminal) +
           mutant_list(verification, Outcome::equivalent,
                       "Mutants that are right on every valid input:", terminal) +
           mutant_list(verification, Outcome::not_told_apart,
                       "Mutants that are right on every input that was tried:", terminal) +
           "\n" + terminal.wrap(counts, "  ", "  ");
}

/// A wrong reference is at odds with every answer, so only the first few of a kind have their details.
std::string findings_section(const Verification& verification, const Terminal& terminal) {
    std::string text;
    std::map<std::pair<Check, Severity>, std::size_t> counts;
    for (const Finding& finding : verification.findings) {
        const bool is_brief = ++counts[{finding.check, finding.severity}] > most_findings_of_a_kind &&
                              finding.check != Check::mutants;
        const std::string label = fmt::format("{}:", name_of(finding.severity));
        const std::string lines = terminal.wrap(printable(describe(finding)), label + " ", "  ");
        text += terminal.paint(finding.severity == Severity::warning ? Tone::caution : Tone::bad, label) +
                lines.substr(label.size());
        text += is_brief ? "" : quote_lines(finding.details, most_finding_lines, terminal);
    }
    return text.empty() ? "" : "\n" + text;
}

}  // namespace

std::string render_text(const Verification& verification, const Terminal& terminal) {
    return fmt::format(
        "{}: {}, {}\n{}{}{}{}\n", terminal.paint(Tone::strong, printable(verification.problem)),
        counted(verification.tests, "test"), describe_outcome(verification), solutions_table(verification),
        verification.timing ? timing_line(*verification.timing, terminal) : "",
        mutants_section(verification, terminal), findings_section(verification, terminal));
}

std::string describe_outcome(const Verification& verification) {
    return (verification.errors() == 0 ? "valid" : counted(verification.errors(), "error")) +
           (verification.warnings() == 0 ? "" : ", " + counted(verification.warnings(), "warning")) +
           (verification.unchecked() == 0 ? "" : fmt::format(", {} not checked", verification.unchecked()));
}

std::string describe(const Finding& finding) {
    return finding.message.starts_with(display_path(finding.file) + " ")
               ? finding.message
               : describe(Diagnostic{.file = finding.file, .line = finding.line, .message = finding.message});
}

std::string render_summary(const std::vector<Verification>& verifications, const Terminal& terminal) {
    const auto valid = static_cast<std::size_t>(std::ranges::count(verifications, 0U, &Verification::errors));
    const bool has_gaps = std::ranges::any_of(
        verifications, [](const Verification& each) { return each.errors() == 0 && each.unchecked() > 0; });
    return terminal.paint(
               valid == verifications.size() ? Tone::good : Tone::bad,
               fmt::format("{} of {} found valid{}.", valid, counted(verifications.size(), "problem"),
                           has_gaps ? ", but some parts were not checked" : "")) +
           "\n";
}

}  // namespace judge
