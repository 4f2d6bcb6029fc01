#include <fmt/format.h>

#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"
#include "judge/report/class_report.hpp"
#include "judge/report/class_words.hpp"
#include "judge/report/upload_steps.hpp"

namespace judge {
namespace {

std::string section(std::string_view title, std::vector<std::string> lines, std::size_t most,
                    const Terminal& terminal) {
    const std::size_t count = lines.size();
    if (count == 0) {
        return "";
    }
    lines.resize(std::min(count, most));
    std::string text = "\n" + terminal.paint(Tone::strong, title) + "\n";
    for (const std::string& line : lines) {
        text += terminal.wrap(printable(line), "  ", "    ");
    }
    return text + (count > most ? fmt::format("  and {} more, in the report\n", count - most) : "");
}

std::string tally_of(const Gradebook& book, const Terminal& terminal) {
    constexpr std::array tones = {Tone::good, Tone::strong, Tone::caution, Tone::bad};
    std::vector<std::string> parts;
    for (const Status status : {Status::graded, Status::missing, Status::needs_review, Status::error}) {
        if (const std::size_t count = book.count(status); count > 0 || status == Status::graded) {
            parts.push_back(terminal.paint(tones[static_cast<std::size_t>(status)],
                                           fmt::format("{} {}", count, name_of(status))));
        }
    }
    std::string text = "  " + join(parts, ", ") + "\n";
    if (const std::optional<Spread> spread = spread_of(book)) {
        text += fmt::format("  mean {} and median {} out of {}; {} with all the points\n",
                            format_score(spread->mean), format_score(spread->median),
                            format_number(book.assignment.max_score()), spread->full_scores);
    }
    return text;
}

std::vector<std::string> warnings_in(const ClassReport& report) {
    std::vector<std::string> lines = report.book.warnings;
    for (std::size_t task = 0; task < report.insights.size(); ++task) {
        const TaskInsights& insights = report.insights[task];
        if (const std::size_t count = insights.consensus.size(); count > 0) {
            lines.push_back(
                describe(insights.consensus.front(), report.book.assignment.tasks[task], insights) +
                (count > 1 ? fmt::format(" (also on {})", counted(count - 1, "other test")) : ""));
        }
    }
    return lines;
}

std::string moves_in(const Gradebook& book, const Terminal& terminal) {
    constexpr std::size_t most_moves = 50;
    if (!book.changes) {
        return "";
    }
    std::vector<std::string> lines;
    for (const GradeChange& move : *book.changes) {
        lines.push_back(
            fmt::format("{}: {}{}", name_and_id(move.name, move.id), describe(move),
                        move.new_score ? " of " + format_number(book.assignment.max_score()) : ""));
    }
    return lines.empty() ? "\nNo grade has changed since the last grading.\n"
                         : section(fmt::format("Changed since the last grading ({})", lines.size()), lines,
                                   most_moves, terminal);
}

std::string upload_section(const Gradebook& book, const Terminal& terminal) {
    const UploadGuide guide = upload_guide_for(book);
    if (guide.steps.empty()) {
        return "";
    }
    std::string text = "\n" + terminal.paint(Tone::strong, "Upload, in this order") + "\n";
    for (std::size_t step = 0; step < guide.steps.size(); ++step) {
        text += terminal.wrap(printable(guide.steps[step]), fmt::format("  {}. ", step + 1), "     ");
    }
    for (const std::string& remark : guide.remarks) {
        text += terminal.wrap(printable(remark), "  ", "    ");
    }
    return text;
}

}  // namespace

std::string render_text(const ClassReport& report, const std::vector<std::vector<std::string>>& written,
                        const Terminal& terminal) {
    constexpr std::size_t most_lines = 12;
    const Gradebook& book = report.book;
    std::string text = terminal.paint(Tone::strong, printable(book.assignment.name)) + "\n";
    text += terminal.wrap(
        fmt::format("{}, a {}; {}{}{}", printable(display_path(book.download)),
                    describe_download(book.submitted.platform),
                    book.keys.empty() ? "no program was judged"
                                      : fmt::format("ran {} of {}", book.programs_run,
                                                    counted(book.keys.size(), "distinct program")),
                    book.workers.empty() ? "" : " on " + counted(book.workers.size(), "worker"),
                    book.isolation.empty() ? "" : ", isolation: " + book.isolation),
        "", "");
    text += "\n" + tally_of(book, terminal);

    std::vector<std::string> lines;
    for (const std::size_t index : needing_attention(book)) {
        const Student& student = book.students[index];
        if (!student.has_only_doubts) {
            lines.push_back(fmt::format("{}: {}", name_and_id(student.enrolment.name, student.enrolment.id),
                                        student.attention));
        }
    }
    text += section(fmt::format("Need your attention ({})", lines.size()), lines, most_lines, terminal);
    for (const DoubtSummary& summary : summarise_doubts(book)) {
        text += section(summary.title, summary.causes, most_lines, terminal) +
                terminal.wrap(summary.advice, "  Fix: ", "       ");
    }
    text += section("Warnings", warnings_in(report), most_lines, terminal);
    text += moves_in(book, terminal);
    for (const ClassAudit& audit : report.audits) {
        lines = {describe(audit, book)};
        lines.insert(lines.end(), audit.troubles.begin(), audit.troubles.end());
        text += section("Audit", lines, most_lines, terminal);
    }

    std::vector<std::vector<std::string>> rows;
    rows.reserve(written.size());
    for (const std::vector<std::string>& file : written) {
        rows.push_back({printable(file.front()), printable(file.back())});
    }
    return text + "\n" + terminal.paint(Tone::strong, "Written") + "\n  " +
           join(align_columns(rows), "\n  ") + "\n" + upload_section(book, terminal);
}

}  // namespace judge
