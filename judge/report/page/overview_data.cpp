#include <fmt/format.h>

#include <ranges>

#include "judge/base/printable.hpp"
#include "judge/base/sha256.hpp"
#include "judge/base/version.hpp"
#include "judge/base/words.hpp"
#include "judge/feedback/advice.hpp"
#include "judge/report/attention.hpp"
#include "judge/report/class_words.hpp"
#include "judge/report/page/data.hpp"
#include "judge/report/upload_steps.hpp"

namespace judge::page {
namespace {

Json ids_json(const Students& students, const Gradebook& book) {
    return list_of(students, [&](std::size_t student) { return book.students[student].enrolment.id; });
}

Json attention_json(const Attention& attention) {
    const auto case_json = [](const Attention::Case& each) {
        return Json{{"cause", printable(each.cause)}, {"students", each.ids}};
    };
    return {{"title", printable_lines(attention.title)},
            {"urgent", attention.holds_grades_back},
            {"cases", list_of(attention.cases, case_json)},
            {"step", printable(attention.step)},
            {"doubt", attention.doubt ? name_of(*attention.doubt) : ""},
            {"problem", attention.task},
            {"tests", attention.tests}};
}

std::string title_of(const Symptom& symptom) {
    const std::string verdict(words_for(symptom.verdict).name);
    if (symptom.diagnosis) {
        return capitalised(std::string(describe(*symptom.diagnosis)));
    }
    if (symptom.test) {
        return "The same wrong answer";
    }
    return symptom.error.empty() ? verdict : fmt::format("{} ({})", verdict, symptom.error);
}

Json problem_json(const Task& task, const TaskInsights& insights, const Gradebook& book) {
    const auto mistake_json = [&](const Mistake& mistake) {
        const Symptom& symptom = mistake.symptom;
        const std::string test = symptom.test ? task.problem.tests[*symptom.test].name : "";
        // It goes in the page's address, so it must not depend on the order of anything.
        return Json{
            {"key", sha256_hex(task.problem.id + title_of(symptom) + test + symptom.output).substr(0, 8)},
            {"title", printable(title_of(symptom))},
            {"tests", mistake.tests},
            {"students", ids_json(mistake.students, book)}};
    };
    const auto test_json = [&](std::size_t index) {
        const Test& test = task.problem.tests[index];
        return Json{{"name", printable(test.name)},
                    {"title", printable(test.title)},
                    {"passed", insights.passed[index]}};
    };
    return {{"id", task.problem.id},
            {"name", printable(task.problem.name)},
            {"points", task.points},
            {"ran", insights.ran},
            {"tests", list_of(std::views::iota(std::size_t{0}, task.problem.tests.size()), test_json)},
            {"mistakes", list_of(insights.mistakes, mistake_json)},
            {"identical", list_of(insights.identical,
                                  [&](const Students& students) { return ids_json(students, book); })}};
}

Json audit_json(const ClassAudit& audit, const Gradebook& book) {
    const auto input_json = [&](std::size_t index) {
        const MissedInput& missed = audit.missed_inputs[index];
        return Json{{"file", audit_file_stem(book, audit, index) + ".in"},
                    {"failure", failure_json(missed.example.result, missed.limits, {})},
                    {"students", missed.students}};
    };
    return {{"problem", audit.task},
            {"summary", printable(describe(audit, book))},
            {"errors", list_of(audit.troubles, printable_lines)},
            {"inputs", list_of(std::views::iota(std::size_t{0}, audit.missed_inputs.size()), input_json)}};
}

Json ignored_json(const Gradebook& book) {
    constexpr std::size_t most_listed = 2000;
    std::vector<std::string> lines;
    for (const EntryRecord& fate : book.entries) {
        if (!fate.status) {
            lines.push_back(fmt::format("{}: {}", fate.path, fate.reason));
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
    return {
        {"summary", fmt::format("{} of the download's {}", ignored, counted(book.entries.size(), "file"))},
        {"lines", list_of(lines, printable)}};
}

Json upload_json(const Gradebook& book) {
    UploadGuide guide = upload_guide_for(book);
    if (guide.steps.empty()) {
        guide.remarks.push_back(fmt::format(
            "The grades are in {}, and the students' feedback is in {}.",
            display_path(book.folder / (book.sheet ? filled_sheet_name(*book.sheet) : "grades.csv")),
            display_path(book.folder / "feedback/")));
    }
    return {{"steps", list_of(guide.steps, printable)}, {"remarks", list_of(guide.remarks, printable)}};
}

std::string tools_of(const Gradebook& book) {
    std::vector<std::string> tools = {fmt::format("judge {}", version)};
    if (!book.isolation.empty()) {
        tools.push_back("isolation: " + book.isolation);
    }
    std::ranges::copy(book.toolchains | std::views::values, std::back_inserter(tools));
    return join(tools, "; ");
}

}  // namespace

Json overview_json(const ClassReport& report) {
    const Gradebook& book = report.book;
    const Assignment& assignment = book.assignment;
    const auto change_json = [](const GradeChange& move) {
        return Json{{"id", move.id}, {"name", printable(move.name)}, {"text", printable(describe(move))}};
    };
    return {
        {"name", printable(assignment.name)},
        {"download",
         printable(fmt::format("{}, a {}", book.download_name, describe_download(book.submitted.platform)))},
        {"max_score", assignment.max_score()},
        {"parts",
         list_of(assignment.manual,
                 [](const ManualPart& part) { return Json{{"name", part.name}, {"points", part.points}}; })},
        {"has_deadline", assignment.late.deadline.has_value()},
        {"unmatched",
         list_of(book.unmatched,
                 [&](std::size_t submission) { return book.submitted.submissions[submission].label; })},
        {"attention", list_of(attention_in(report), attention_json)},
        {"moved", book.changes ? list_of(*book.changes, change_json) : Json()},
        {"problems", list_of(std::views::iota(std::size_t{0}, assignment.tasks.size()),
                             [&](std::size_t task) {
                                 return problem_json(assignment.tasks[task], report.insights[task], book);
                             })},
        {"audits", list_of(report.audits, [&](const ClassAudit& audit) { return audit_json(audit, book); })},
        {"upload", upload_json(book)},
        {"ignored", ignored_json(book)},
        {"tools", printable(tools_of(book))}};
}

Json wrong_outputs_json(const std::vector<WrongOutput>& groups, const Gradebook& book) {
    return list_of(groups, [&](const WrongOutput& group) {
        return Json{{"verdict", words_for(group.verdict).name}, {"students", ids_json(group.students, book)}};
    });
}

std::string compact(const Json& json) {
    return replace_all(json.dump(-1, ' ', false, Json::error_handler_t::replace), "<", "\\u003c");
}

}  // namespace judge::page
