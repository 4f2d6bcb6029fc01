#include <fmt/format.h>

#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"
#include "judge/report/attention.hpp"
#include "judge/report/class_report.hpp"
#include "judge/report/class_words.hpp"
#include "judge/report/shell_words.hpp"
#include "judge/report/upload_steps.hpp"

namespace judge {
namespace {

constexpr std::size_t most_in_a_section = 12;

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

std::vector<std::string> names_of(std::vector<std::string> ids, const Gradebook& book) {
    for (std::string& id : ids) {
        const auto student = std::ranges::lower_bound(
            book.students, id, naturally_before,
            [](const Student& each) -> const std::string& { return each.enrolment.id; });
        id = student != book.students.end() && student->enrolment.id == id
                 ? name_and_id(student->enrolment.name, id)
                 : id;
    }
    return ids;
}

/// Doubts have sections of their own.
std::string attention_section(const ClassReport& report, const Terminal& terminal) {
    std::vector<std::string> lines;
    std::set<std::string> ids;
    for (const Attention& attention : attention_in(report)) {
        for (const Attention::Case& each : attention.holds_grades_back && !attention.doubt
                                               ? attention.cases
                                               : std::vector<Attention::Case>()) {
            ids.insert(each.ids.begin(), each.ids.end());
            lines.push_back(fmt::format("{}: {}. {}", some_of(names_of(each.ids, report.book)), each.cause,
                                        attention.step));
        }
    }
    return section(fmt::format("Need your attention ({})", ids.size()), lines, most_in_a_section, terminal);
}

std::vector<std::string> warnings_in(const Gradebook& book) {
    std::vector<std::string> lines;
    for (Warning warning : book.warnings) {
        warning.ids = names_of(warning.ids, book);
        lines.push_back(describe(warning));
    }
    return lines;
}

std::vector<std::string> warnings_in(const ClassReport& report) {
    std::vector<std::string> lines = warnings_in(report.book);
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

    text += attention_section(report, terminal);
    for (const DoubtSummary& summary : summarise_doubts(book)) {
        text += section(summary.title, summary.causes, most_in_a_section, terminal) +
                terminal.wrap(summary.advice, "  Fix: ", "       ");
    }
    text += section("Warnings", warnings_in(report), most_in_a_section, terminal);
    text += moves_in(book, terminal);
    for (const ClassAudit& audit : report.audits) {
        std::vector<std::string> lines = {describe(audit, book)};
        lines.insert(lines.end(), audit.troubles.begin(), audit.troubles.end());
        text += section("Audit", lines, most_in_a_section, terminal);
    }

    std::vector<std::vector<std::string>> rows;
    rows.reserve(written.size());
    for (const std::vector<std::string>& file : written) {
        rows.push_back({printable(file.front()), printable(file.back())});
    }
    return text + "\n" + terminal.paint(Tone::strong, "Written") + "\n  " +
           join(align_columns(rows), "\n  ") + "\n" +
           terminal.wrap(
               fmt::format("To read the code and mark it in your browser, run: {}",
                           printable(as_shell_command({"judge", "review", display_path(book.folder)}))),
               "  ", "    ") +
           upload_section(book, terminal);
}

std::string render_standing(const Gradebook& book, const Terminal& terminal) {
    return tally_of(book, terminal) + section("Warnings", warnings_in(book), most_in_a_section, terminal) +
           upload_section(book, terminal);
}

}  // namespace judge
