#include <fmt/format.h>

#include <ranges>
#include <span>

#include "judge/base/printable.hpp"
#include "judge/base/version.hpp"
#include "judge/base/words.hpp"
#include "judge/report/class_words.hpp"
#include "judge/report/page/parts.hpp"

namespace judge {
namespace {

/// The first few go in `parent` itself, and the rest behind a summary.
template <typename Items, typename Add>
void add_some(Element parent, const Items& items, std::size_t in_sight, Add add) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index == in_sight) {
            parent = parent.add("details");
            parent.put("summary", fmt::format("{} more", items.size() - index));
        }
        add(parent, items[index]);
    }
}

Judgement judgement_of(std::size_t student, std::size_t task, const ClassReport& report) {
    return report.results.judgement_of(
        report.book.students[student].scores[task].work.value_or(StudentWork()));
}

void add_heading(Element main, const Gradebook& book) {
    Element header = main.add("header");
    header.put("h1", book.assignment.name);
    header.put(
        "p",
        fmt::format("{}, from {}, a {}", counted(book.students.size(), "student"),
                    real_path(book.download).filename().native(), describe_download(book.submitted.platform)),
        {{"class", "quiet"}});
    Element tiles = header.add("dl", {{"class", "tiles"}});
    const auto add_tile = [&](std::string_view label, const std::string& value, bool is_urgent = false) {
        Element tile = tiles.add("div", {{"class", is_urgent ? "caution" : "plain"}});
        tile.put("dt", label);
        tile.put("dd", value);
    };
    for (const Status status : {Status::graded, Status::missing, Status::needs_review, Status::error}) {
        add_tile(name_of(status), std::to_string(book.count(status)),
                 status > Status::missing && book.count(status) > 0);
    }
    if (const std::optional<Spread> spread = spread_of(book)) {
        add_tile("mean of " + format_number(book.assignment.max_score()), format_score(spread->mean));
        add_tile("median", format_score(spread->median));
    }
}

void add_attention(Element main, const ClassReport& report) {
    const Gradebook& book = report.book;
    Element section = add_section(main, "Needs your attention", "attention");
    const Students students = needing_attention(book);
    add_some(section, students, 30, [&](Element parent, std::size_t student) {
        Element item = parent.add("div", {{"class", "case"}});
        add_badge(item.add("div"), book.students[student]);
        add_link(item.add("div"), student, book);
        item.put("div", book.students[student].attention);
    });
    section.put("p",
                students.empty() ? "Every submission has a grade."
                                 : fmt::format("To set a grade by hand, add it to {} and grade again.",
                                               book.overrides.filename().native()),
                {{"class", "quiet"}});
    for (const DoubtSummary& summary : summarise_doubts(book)) {
        Element doubt = section.add("div", {{"class", "warning"}});
        doubt.put("strong", summary.title);
        add_some(doubt, summary.causes, 5,
                 [](Element parent, const std::string& cause) { parent.put("div", cause); });
        doubt.put("div", "Fix: " + summary.advice);
    }
    for (const std::string& warning : book.warnings) {
        section.put("p", "Warning: " + warning + ".", {{"class", "warning"}});
    }
    for (std::size_t task = 0; task < report.insights.size(); ++task) {
        add_some(
            section, report.insights[task].consensus, 2, [&](Element parent, const Consensus& consensus) {
                Element warning = parent.add("details", {{"class", "warning"}});
                warning.put(
                    "summary",
                    "Warning: " + describe(consensus, book.assignment.tasks[task], report.insights[task]) +
                        ".");
                const Judgement example = judgement_of(consensus.students.front(), task, report);
                add_failure(warning, example.tests[consensus.test], example.limits);
            });
    }
}

void add_moves(Element main, const std::vector<GradeChange>& changes) {
    Element section = add_section(main, "Changed since the last grading", "moved");
    add_some(section, changes, 15, [](Element parent, const GradeChange& move) {
        parent.put("div", fmt::format("{}: {}", name_and_id(move.name, move.id), describe(move)));
    });
    if (changes.empty()) {
        section.put("p", "No grade has changed.", {{"class", "quiet"}});
    }
}

std::string gist_of(const Judgement& example) {
    const TestResult* test = example.deciding_test();
    const auto failed = std::ranges::count_if(example.tests, is_failure, &TestResult::verdict);
    if (test == nullptr) {
        return std::string(words_for(example.verdict).name);
    }
    return fmt::format("{} on {} of {}{}", words_for(example.verdict).name, failed,
                       counted(example.tests.size(), "test"),
                       test->diagnosis ? fmt::format(" ({})", name_of(*test->diagnosis)) : "");
}

void add_mistakes(Element main, std::size_t task, const ClassReport& report) {
    const Gradebook& book = report.book;
    Element section =
        add_section(main, for_task("The same mistake", task, book), fmt::format("mistakes-{}", task));
    add_some(section, report.insights[task].mistakes, 5, [&](Element parent, const Students& students) {
        const Judgement example = judgement_of(students.front(), task, report);
        Element card = parent.add("article");
        card.put("h3", fmt::format("{}: {}", counted(students.size(), "student"), gist_of(example)));
        add_first_failure(card, example);
        add_links(card, students, book);
    });
    section.put("p",
                report.insights[task].mistakes.empty()
                    ? "No two submissions fail in the same way."
                    : "Each example comes from the first student in its list.",
                {{"class", "quiet"}});
}

void add_identical(Element main, std::size_t task, const ClassReport& report) {
    Element section = add_section(main, for_task("Identical submissions", task, report.book),
                                  fmt::format("identical-{}", task));
    add_some(section, report.insights[task].identical, 8, [&](Element parent, const Students& students) {
        add_links(parent.add("article"), students, report.book);
    });
    section.put(
        "p",
        report.insights[task].identical.empty()
            ? "No two submissions have the same sources."
            : "The source code is the same, except for file names, encoding and line ends. That alone proves "
              "nothing. The students may be a team, or may have submitted the starter code.",
        {{"class", "quiet"}});
}

void add_audit(Element main, const ClassAudit& audit, const ClassReport& report) {
    const Gradebook& book = report.book;
    Element section = add_section(main, for_task("Tests to consider", audit.task, book),
                                  fmt::format("audit-{}", audit.task));
    section.put("p", describe(audit, book));
    for (const std::string& trouble : audit.troubles) {
        section.put("pre", trouble);
    }
    add_some(section, audit.missed_inputs, 5, [&](Element parent, const MissedInput& missed_input) {
        Element card = parent.add("article");
        card.put("h3", fmt::format("{}.in catches {}",
                                   audit_file_stem(
                                       book, audit,
                                       static_cast<std::size_t>(&missed_input - audit.missed_inputs.data())),
                                   counted(missed_input.students.size(), "student")));
        add_failure(card, missed_input.example.result,
                    judgement_of(missed_input.students.front(), audit.task, report).limits);
        add_links(card, missed_input.students, book);
    });
}

}  // namespace

Element add_section(Element main, std::string_view title, const std::string& id) {
    Element section = main.add("section", {{"id", id}});
    section.put("h2", title);
    return section;
}

std::string for_task(std::string_view title, std::size_t task, const Gradebook& book) {
    return book.assignment.tasks.size() == 1
               ? std::string(title)
               : fmt::format("{}: {}", title, book.assignment.tasks[task].problem.name);
}

void add_overview(Element main, const ClassReport& report) {
    add_heading(main, report.book);
    add_attention(main, report);
    if (report.book.changes) {
        add_moves(main, *report.book.changes);
    }
    const Element charts = main.add("div", {{"class", "charts"}});
    add_spread(charts, report.book);
    for (std::size_t task = 0; task < report.insights.size(); ++task) {
        add_pass_rates(charts, task, report);
        add_mistakes(main, task, report);
        add_identical(main, task, report);
    }
    for (const ClassAudit& audit : report.audits) {
        add_audit(main, audit, report);
    }
}

void add_record(Element main, const ClassReport& report) {
    constexpr std::size_t most_listed = 2000;
    const Gradebook& book = report.book;
    std::vector<std::string> lines;
    for (const EntryRecord& fate : book.entries) {
        if (!fate.status) {
            lines.push_back(fmt::format("{}: {}", printable(fate.path), fate.reason));
        }
    }
    const std::size_t ignored = lines.size();
    if (ignored > most_listed) {
        lines.resize(most_listed);
        lines.emplace_back("The rest are in results.json.");
    }
    for (const int line : !book.sheet ? std::vector<int>() : book.sheet->lines_without_id()) {
        lines.push_back(fmt::format("line {} of the sheet: it has no id, and is kept as it is", line));
    }

    Element section = add_section(main, "Ignored", "ignored");
    Element details = section.add("details");
    details.put("summary",
                fmt::format("{} of the download's {}", ignored, counted(book.entries.size(), "file")));
    details.put("pre", lines.empty() ? "Nothing." : join(lines, "\n"));

    std::vector<std::string> tools = {fmt::format("judge {}", version)};
    if (!book.isolation.empty()) {
        tools.push_back("isolation: " + book.isolation);
    }
    std::ranges::copy(book.toolchains | std::views::values, std::back_inserter(tools));
    main.put("footer",
             "This page shows secret tests and everyone's grades. Do not give it to students. Made with " +
                 join(tools, "; ") + ".",
             {{"class", "quiet"}});
}

}  // namespace judge
