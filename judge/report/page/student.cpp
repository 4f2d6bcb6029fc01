#include <fmt/format.h>

#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"
#include "judge/feedback/explain.hpp"
#include "judge/feedback/panes.hpp"
#include "judge/languages/compile_errors.hpp"
#include "judge/report/class_words.hpp"
#include "judge/report/excerpt_text.hpp"
#include "judge/report/page/parts.hpp"
#include "judge/report/shell_words.hpp"

namespace judge {
namespace {

constexpr Terminal pane{.has_colour = true, .width = 64};

void add_pane(Element panes, std::string_view title, const Excerpt& excerpt) {
    Element figure = panes.add("figure");
    figure.put("figcaption", title);
    figure.add("pre").write_painted(render_excerpt(excerpt, pane));
}

void add_failed_tests(Element parent, const Judgement& judgement) {
    constexpr std::size_t most_named = 30;
    std::vector<std::string> names;
    for (std::size_t index = 0; index < judgement.tests.size(); ++index) {
        if (const TestResult& test = judgement.tests[index]; is_failure(test.verdict())) {
            names.push_back(fmt::format("{} {}", index + 1, words_for(test.verdict()).code));
        }
    }
    if (const std::size_t count = names.size(); count > 1) {
        names.resize(std::min(count, most_named));
        parent.put("p",
                   fmt::format("Fails {} of {}: {}{}", count, counted(judgement.tests.size(), "test"),
                               join(names, ", "), count > most_named ? ", …" : ""),
                   {{"class", "quiet"}});
    }
}

void add_sources(Element parent, const Program& program, std::size_t room) {
    for (const ProgramFile& file : program.files) {
        if (file.is_from_problem) {
            continue;
        }
        const std::string text = with_unix_newlines(decode_text(file.contents).utf8);
        Element figure = parent.add("figure");
        figure.put("figcaption", file.own_name);
        figure.put("pre", text.substr(0, room), {{"class", "source"}, {"tabindex", "0"}});
        if (text.size() > room) {
            figure.put("p", "The rest is not shown. Use --export-sources to get all of it.",
                       {{"class", "quiet"}});
            return;
        }
        room -= text.size();
    }
}

void add_outcome(Element details, const ProblemScore& outcome, const ClassReport& report, std::size_t room) {
    const Gradebook& book = report.book;
    if (!outcome.work) {
        details.put("p", "Nothing was submitted.");
        return;
    }
    const StudentWork& work = *outcome.work;
    if (contains(work.trouble, "\n")) {
        details.put("pre", work.trouble);
    }
    if (outcome.kept) {
        details.put("pre", outcome.kept->feedback);
    } else if (outcome.has_judgement()) {
        const Judgement judgement = report.results.judgement_of(work);
        add_failed_tests(details, judgement);
        add_first_failure(details, judgement);
    }
    try {
        if (!work.digest.empty()) {
            add_sources(details, report.results.program_of(work), room);
            return;
        }
    } catch (const std::runtime_error& fault) {
        details.put("p", fault.what());
    }
    std::vector<std::string> paths;
    for (const SubmittedFile& file :
         book.submitted.submissions[work.submission].attempts[work.attempt].files) {
        paths.push_back(book.entries[file.entry].path);
    }
    details.put("pre", paths.empty() ? "No files." : join(paths, "\n").substr(0, room));
}

}  // namespace

void add_student(Element table, std::size_t student, const ClassReport& report, Bytes room) {
    const Gradebook& book = report.book;
    const Student& who = book.students[student];
    Element body = table.add("tbody", {{"id", fmt::format("s{}", student)}});
    Element row = body.add("tr");
    row.add("th", {{"scope", "row"}})
        .put("button", who.enrolment.id, {{"type", "button"}, {"aria-expanded", "false"}});
    row.put("td", who.enrolment.name);
    add_badge(row.add("td"), who);
    row.put("td", format_score(who.score), {{"class", "number"}});
    row.put("td", join(who.notes, ". "), {{"class", "quiet"}});

    Element details = body.add("template");
    for (std::size_t index = 0; index < who.scores.size(); ++index) {
        if (const Task& task = book.assignment.tasks[index]; who.scores.size() > 1) {
            const ProblemScore& outcome = who.scores[index];
            details.put("h3", outcome.score
                                  ? fmt::format("{}: {} of {}", task.problem.name,
                                                format_score(outcome.score), format_number(task.points))
                                  : task.problem.name);
        }
        add_outcome(details, who.scores[index], report, room.count / who.scores.size());
    }
}

void add_failure(Element parent, const TestResult& test, const RunLimits& limits) {
    if (!test.title.empty()) {
        parent.put("p", "Checks: " + test.title);
    }
    parent.put("p", explain(test, limits));
    if (!test.remarks.for_staff.empty()) {
        parent.put("p", "The checker's message for staff: " + test.remarks.for_staff);
    }
    if (!test.evidence) {
        return;
    }
    if (const std::vector<std::string>& words = test.evidence->given.command_line; !words.empty()) {
        parent.put("pre", as_shell_command(words));
    }
    Element panes = parent.add("div", {{"class", "panes"}});
    const auto add_text = [&](std::string_view caption, const std::string& text) {
        if (!trim(text).empty()) {
            Element figure = parent.add("figure");
            figure.put("figcaption", caption);
            figure.put("pre", text);
        }
    };
    for (const Pane& each : panes_of(test, Reader::teacher)) {
        add_pane(panes, each.title, each.text);
    }
    if (test.evidence->transcript) {
        Element figure = panes.add("figure");
        figure.put("figcaption", "Transcript (< is the judge, > is the program)");
        figure.put("pre", *test.evidence->transcript);
    }
    add_text("Details", test.evidence->report);
    add_text("Error output", test.evidence->errors);
}

void add_first_failure(Element parent, const Judgement& judgement) {
    if (judgement.verdict == Verdict::compile_error) {
        parent.put("pre", first_error_in(judgement.message).text.substr(0, kilobytes(4).count));
        return;
    }
    const auto partial = std::ranges::find_if(
        judgement.tests, [](const TestResult& test) { return test.evidence.has_value(); });
    const TestResult* test = judgement.deciding_test();
    test = test == nullptr && partial != judgement.tests.end() ? &*partial : test;
    if (test != nullptr) {
        parent.put("h4", fmt::format("Test {} ({}): {}", test - judgement.tests.data() + 1, test->name,
                                     words_for(test->verdict()).name));
        add_failure(parent, *test, judgement.limits);
    }
}

void add_badge(Element parent, const Student& student) {
    if (student.status == Status::graded && student.verdict && !student.is_manual) {
        const VerdictWords words = words_for(*student.verdict);
        parent.put("span", words.code,
                   {{"class", student.verdict == Verdict::accepted ? "badge good" : "badge bad"},
                    {"title", std::string(words.name)}});
    } else {
        parent.put("span", name_of(student.status),
                   {{"class", student.status > Status::missing ? "badge caution" : "badge"}});
    }
}

void add_link(Element parent, std::size_t student, const Gradebook& book) {
    const Enrolment& who = book.students[student].enrolment;
    parent.put("a", name_and_id(who.name, who.id), {{"href", fmt::format("#s{}", student)}});
}

void add_links(Element parent, const Students& students, const Gradebook& book) {
    constexpr std::size_t most_in_sight = 12;
    Element list = parent.add("p", {{"class", "links"}});
    for (std::size_t index = 0; index < students.size(); ++index) {
        if (index == most_in_sight) {
            Element more = parent.add("details");
            more.put("summary", fmt::format("and {} more", students.size() - index));
            list = more.add("p", {{"class", "links"}});
        }
        add_link(list, students[index], book);
        list.write(" ");
    }
}

}  // namespace judge
