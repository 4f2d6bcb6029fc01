#include <fmt/format.h>

#include <ranges>

#include "judge/base/version.hpp"
#include "judge/feedback/advice.hpp"
#include "judge/report/class_report.hpp"
#include "judge/report/class_words.hpp"
#include "judge/report/json_parts.hpp"
#include "judge/report/student_feedback.hpp"
#include "judge/report/upload_steps.hpp"

namespace judge {
namespace {

/// As ASCII, like every document of ours.
std::string compact(const Json& value) {
    return value.dump(-1, ' ', true, Json::error_handler_t::replace);
}

Json score_json(const std::optional<double>& score) {
    return score ? points(to_hundredths(*score)) : Json();
}

Json verdict_json(const std::optional<Verdict>& verdict) {
    return verdict ? Json(words_for(*verdict).code) : Json();
}

Json ids_of(const Students& students, const Gradebook& book) {
    return list_of(students, [&](std::size_t student) { return book.students[student].enrolment.id; });
}

Json task_json(std::size_t index, const ClassReport& report) {
    const Task& task = report.book.assignment.tasks[index];
    const Fingerprint& print = report.book.fingerprints[index];
    const TaskInsights& insights = report.insights[index];
    Json tests = Json::array();
    for (std::size_t test = 0; test < print.tests.size(); ++test) {
        tests.push_back({{"number", test + 1},
                         {"name", task.problem.tests[test].name},
                         {"input_sha256", print.tests[test].input},
                         {"answer_sha256", text_or_null(print.tests[test].answer)},
                         {"passed", insights.passed[test]}});
    }
    const auto ids = [&](const Students& students) { return ids_of(students, report.book); };
    const auto consensus_json = [&](const Consensus& each) {
        return Json{{"test", task.problem.tests[each.test].name}, {"students", ids(each.students)}};
    };
    return {{"id", task.problem.id},
            {"name", task.problem.name},
            {"max_score", points(task.points)},
            {"reference_sha256", text_or_null(print.reference)},
            {"checker_sha256", text_or_null(print.checker)},
            {"tests", tests},
            {"same_mistake",
             list_of(insights.mistakes, [&](const Mistake& mistake) { return ids(mistake.students); })},
            {"same_output", list_of(insights.consensus, consensus_json)},
            {"identical", list_of(insights.identical, ids)}};
}

Json outcome_json(const ProblemScore& outcome, const Task& task, const ClassReport& report) {
    const Gradebook& book = report.book;
    constexpr std::array lateness_names = {"on-time", "late", "unknown"};
    const StudentWork work = outcome.work.value_or(StudentWork());
    const auto file_json = [&](const auto& file) {
        return Json{{"entry", book.entries[file.first].path}, {"sha256", file.second}};
    };
    const bool has_deadline = book.assignment.late.deadline && outcome.work;
    return {{"problem", task.problem.id},
            {"status", name_of(outcome.status)},
            {"verdict", verdict_json(outcome.verdict)},
            {"score", score_json(outcome.score)},
            {"max_score", points(task.points)},
            {"by_hand", outcome.is_manual},
            {"kept_from_earlier", outcome.kept.has_value()},
            {"message", work.trouble},
            {"doubts", list_of(outcome.doubts, doubt_json)},
            {"attempt_number", outcome.work ? Json(outcome.number) : Json()},
            {"attempts", outcome.attempts},
            {"handed_in",
             outcome.lateness.submitted_at ? Json(format_instant(*outcome.lateness.submitted_at)) : Json()},
            {"lateness",
             has_deadline ? Json(lateness_names[static_cast<std::size_t>(outcome.lateness.kind)]) : Json()},
            {"late_penalty", outcome.lateness.penalty},
            {"files", list_of(work.digest_of_entry, file_json)},
            {"program_sha256", text_or_null(outcome.kept ? outcome.kept->digest : work.digest)},
            {"feedback", text_or_null(render_feedback_on(outcome, task, report.snapshot))}};
}

Json manual_json(const Student& student, const Assignment& assignment) {
    Json marks = Json::object();
    for (const ManualPart& part : assignment.manual) {
        marks[part.name] =
            student.own.manual.contains(part.name) ? points(student.own.manual.at(part.name)) : Json();
    }
    return marks;
}

Json remark_json(const Remark& remark) {
    const Mark& mark = remark.mark;
    return {{"text", mark.text},
            {"points", points(remark.points)},
            {"problem", text_or_null(mark.problem)},
            {"file", text_or_null(mark.file)},
            {"line", mark.line > 0 ? Json(mark.line) : Json()}};
}

Json student_json(const Student& student, const ClassReport& report) {
    const Gradebook& book = report.book;
    Json scores = Json::array();
    Json runs = Json::array();
    for (std::size_t task = 0; task < student.scores.size(); ++task) {
        const ProblemScore& outcome = student.scores[task];
        scores.push_back(outcome_json(outcome, book.assignment.tasks[task], report));
        if (outcome.kept) {
            runs.push_back(Json::parse(outcome.kept->run));
        } else if (outcome.work && outcome.has_judgement()) {
            runs.push_back(run_json(report.snapshot.judgement_of(*outcome.work)));
            runs.back().update({{"worker", text_or_null(outcome.work->judged_on.worker)},
                                {"toolchain", text_or_null(outcome.work->judged_on.toolchain)}});
        }
    }
    const Enrolment& enrolment = student.enrolment;
    return {{"id", enrolment.id},
            {"name", enrolment.name},
            {"status", name_of(student.status)},
            {"verdict", verdict_json(student.verdict)},
            {"score", score_json(student.score)},
            {"max_score", points(book.assignment.max_score())},
            {"notes", student.notes},
            {"by_hand", student.is_manual},
            {"comment", text_or_null(student.own.comment)},
            {"manual", manual_json(student, book.assignment)},
            {"adjust", points(rounded_points(student.own.adjustment()))},
            {"remarks", list_of(student.own.remarks, remark_json)},
            {"hand_in",
             enrolment.submission ? Json(book.submitted.submissions[*enrolment.submission].label) : Json()},
            {"problems", std::move(scores)},
            {"runs", std::move(runs)}};
}

Json audit_json(const ClassAudit& audit, const Gradebook& book) {
    const auto missed_input_json = [&](const MissedInput& missed_input) {
        const Counterexample& example = missed_input.example;
        return Json{{"input", example.generated.input},
                    {"expected", example.generated.answer},
                    {"actual", example.actual},
                    {"students", missed_input.students}};
    };
    return {{"problem", book.assignment.tasks[audit.task].problem.id},
            {"programs", audit.programs},
            {"programs_proven", audit.proven},
            {"counterexamples", list_of(audit.missed_inputs, missed_input_json)},
            {"errors", audit.troubles}};
}

Json sheet_json(const Sheet& sheet, bool fills_comments) {
    return {{"file", sheet.file().filename().native()},
            {"layout", name_of(sheet.platform())},
            {"column", sheet.column_name()},
            {"max_score", score_json(sheet.most())},
            {"comments", fills_comments},
            {"lines_without_id", sheet.lines_without_id()}};
}

Json late_json(const LateRules& rules) {
    if (!rules.deadline) {
        return {};
    }
    return {{"deadline", format_instant(*rules.deadline)},
            {"penalty", rules.penalty},
            {"per_seconds", rules.per ? Json(rules.per->length.count()) : Json()},
            {"grace_seconds", rules.grace.length.count()},
            {"most", rules.most}};
}

Json heading_json(const ClassReport& report) {
    const Gradebook& book = report.book;
    const auto move_json = [](const GradeChange& move) {
        return Json{{"id", move.id},
                    {"old_status", move.from},
                    {"status", move.to},
                    {"old_score", score_json(move.old_score)},
                    {"score", score_json(move.new_score)}};
    };
    const auto shared_doubt_json = [&](const auto& shared) {
        Json doubt = doubt_json(shared.first);
        doubt.update({{"fix", fix_for(shared.first.kind)}, {"students", ids_of(shared.second, book)}});
        return doubt;
    };
    const UploadGuide guide = upload_guide_for(book);
    return {{"schema", schema},
            {"format", grading_format},
            {"judge_version", version},
            {"graded_at", format_instant(book.graded_at)},
            {"name", book.assignment.name},
            {"layout", name_of(book.submitted.platform)},
            {"isolation", text_or_null(book.isolation)},
            {"toolchains", book.toolchains},
            {"workers", book.workers},
            {"attempt", book.assignment.attempt == AttemptRule::best ? "best" : "last"},
            {"late", late_json(book.assignment.late)},
            {"manual", list_of(book.assignment.manual,
                               [](const ManualPart& part) {
                                   return Json{{"name", part.name}, {"max_score", points(part.points)}};
                               })},
            {"sheet", !book.sheet ? Json() : sheet_json(*book.sheet, book.fills_comments)},
            {"map", text_or_null(book.map_name)},
            {"overrides", book.overrides_from_folder.native()},
            {"programs", book.keys.size()},
            {"programs_run", book.programs_run},
            {"warnings", list_of(book.warnings, [](const Warning& warning) { return describe(warning); })},
            {"upload", {{"steps", guide.steps}, {"remarks", guide.remarks}}},
            {"doubts", list_of(book.doubts, shared_doubt_json)},
            {"moved", book.changes ? list_of(*book.changes, move_json) : Json()},
            {"problems", list_of(std::views::iota(std::size_t{0}, report.insights.size()),
                                 [&](std::size_t task) { return task_json(task, report); })},
            {"audit", report.audits.empty() ? Json() : list_of(report.audits, [&](const ClassAudit& audit) {
                 return audit_json(audit, book);
             })}};
}

/// An item to a line, so that grep finds a student.
template <typename Items, typename Convert>
void write_list(std::string_view key, const Items& items, Convert convert, const Sink& sink) {
    sink(fmt::format("\"{}\": [", key));
    for (const auto& item : items) {
        sink((&item == items.data() ? "\n  " : ",\n  ") + compact(convert(item)));
    }
    sink("\n]");
}

}  // namespace

void write_results_json(const ClassReport& report, const Sink& sink) {
    const Json heading = heading_json(report);
    sink("{\n");
    for (const auto& member : heading.items()) {
        sink(fmt::format("\"{}\": {},\n", member.key(), compact(member.value())));
    }
    write_list(
        "students", report.book.students,
        [&](const Student& student) { return student_json(student, report); }, sink);
    sink(",\n");
    const auto entry_json = [](const EntryRecord& fate) {
        return Json{{"path", fate.path},
                    {"status", fate.status ? name_of(*fate.status) : "ignored"},
                    {"students", fate.students},
                    {"reason", text_or_null(fate.reason)}};
    };
    write_list("entries", report.book.entries, entry_json, sink);
    sink("\n}\n");
}

}  // namespace judge
