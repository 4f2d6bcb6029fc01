#include <ranges>

#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"
#include "judge/report/class_words.hpp"
#include "judge/report/page/data.hpp"

namespace judge::page {
namespace {

/// For sorting: the lowest needs the teacher most.
int urgency_of(const Student& student) {
    enum Rank : std::uint8_t {
        compile_error = static_cast<int>(Concern::Kind::unmarked) + 1,
        failed,
        missing,
        settled
    };
    if (!student.concerns.empty()) {
        return static_cast<int>(std::ranges::min(student.concerns).kind);
    }
    if (student.status == Status::missing) {
        return missing;
    }
    if (student.is_manual || student.verdict.value_or(Verdict::accepted) == Verdict::accepted) {
        return settled;
    }
    return student.verdict == Verdict::compile_error ? compile_error : failed;
}

/// A mark that is still to come does not hide how the tests went.
Status status_by_tests(const Student& student) {
    return student.lacks_only_marks ? Status::graded : student.status;
}

std::string result_of(const Student& student) {
    constexpr std::array statuses = {"Set by hand", "Missing", "Needs review", "Judge error"};
    const Status status = status_by_tests(student);
    if (status != Status::graded || !student.verdict || student.is_manual) {
        return statuses[static_cast<std::size_t>(status)];
    }
    return student.verdict == Verdict::skipped ? "Incomplete" : std::string(words_for(*student.verdict).name);
}

std::string_view tone_of(const Student& student) {
    if (status_by_tests(student) > Status::missing) {
        return "caution";
    }
    if (!student.verdict || student.is_manual) {
        return "plain";
    }
    return student.verdict == Verdict::accepted ? "good" : "bad";
}

Json remark_json(const Remark& remark) {
    const Mark& mark = remark.mark;
    return {{"key", remark.key},       {"text", printable_prose(mark.text)},
            {"points", remark.points}, {"problem", mark.problem},
            {"file", mark.file},       {"line", mark.line},
            {"code", mark.code}};
}

}  // namespace

Json student_json(const Student& student, const Assignment& assignment) {
    const auto concern_json = [](const Concern& concern) {
        return Json{{"cause", printable(concern.cause)},
                    {"step", printable(concern.step)},
                    {"doubt", concern.doubt ? name_of(*concern.doubt) : ""},
                    {"is_unmarked", concern.kind == Concern::Kind::unmarked}};
    };
    const auto verdict_json = [](const ProblemScore& outcome) {
        return outcome.verdict ? Json{words_for(*outcome.verdict).name, words_for(*outcome.verdict).code}
                               : Json::array();
    };
    const auto term_json = [](const auto& term) { return Json::array({printable(term.first), term.second}); };
    // The last note repeats the comment.
    const std::size_t notes = student.notes.size() - (student.own.comment.empty() ? 0 : 1);
    const Enrolment& who = student.enrolment;
    return {
        {"id", who.id},
        {"name", printable(who.name)},
        {"status", name_of(student.status)},
        {"result", result_of(student)},
        {"tone", tone_of(student)},
        {"urgency", urgency_of(student)},
        {"verdicts", list_of(student.scores, verdict_json)},
        {"score", student.score ? Json(to_hundredths(*student.score)) : Json()},
        {"terms", list_of(terms_of_grade(student, assignment), term_json)},
        {"concerns", list_of(student.concerns, concern_json)},
        {"notes", list_of(student.notes | std::views::take(notes) | std::views::drop(student.concerns.size()),
                          printable)},
        {"comment", printable_prose(student.own.comment)},
        {"remarks", list_of(student.own.remarks, remark_json)},
        {"submission", who.submission ? Json(*who.submission) : Json()}};
}

}  // namespace judge::page
