#include "judge/course/warnings.hpp"

#include <fmt/format.h>

#include "judge/base/words.hpp"
#include "judge/feedback/advice.hpp"
#include "judge/lms/moodle_upload.hpp"

namespace judge {
namespace {

std::vector<std::string> ids_where(const Gradebook& book, const std::function<bool(const Student&)>& fits) {
    std::vector<std::string> ids;
    for (const Student& student : book.students) {
        if (fits(student)) {
            ids.push_back(student.enrolment.id);
        }
    }
    return ids;
}

bool is_a_harsh_zero(const ProblemScore& outcome) {
    using enum Diagnosis;
    constexpr std::array small_bugs = {crash_after_answer, whitespace, letter_case,
                                       number_format,      prompt,     extra_output};
    return outcome.work && outcome.work->share == 0 && !outcome.is_manual &&
           std::ranges::count(small_bugs, outcome.work->diagnosis) > 0;
}

/// A student with nothing in the download may still have submitted.
void warn_of_missing_students(Gradebook& book, const Sheet& sheet) {
    if (book.count(Status::missing) == 0) {
        return;
    }
    warn_of_students(
        book,
        "the sheet says that these students submitted, but their files are missing; download the class again",
        ids_where(book, [&](const Student& student) {
            const Enrolment& who = student.enrolment;
            return student.status == Status::missing && !who.submission && book.suggested_map.empty() &&
                   sheet.rows()[who.rows.front()].submitted;
        }));
    std::vector<std::string> teams;
    for (const Student& student : book.students) {
        const Enrolment& who = student.enrolment;
        if (book.submitted.platform == Platform::canvas && who.submission && !who.is_mapped &&
            !who.team.empty() && !book.submitted.submissions[*who.submission].is_shared) {
            teams.push_back(book.submitted.submissions[*who.submission].label);
        }
    }
    warn_of(book, "these may be teams, and Canvas names only one member; add the others with --map", teams);
}

void warn_of_moodle_rows(Gradebook& book, const Sheet& sheet) {
    const auto ids_with = [&](bool (*fits)(const Student&, const SheetRow&)) {
        return ids_where(book, [&](const Student& student) {
            return !student.enrolment.rows.empty() &&
                   fits(student, sheet.rows()[student.enrolment.rows.front()]);
        });
    };
    warn_of_students(book,
                     "these students left their work as a draft in Moodle, and it was graded all the same",
                     ids_with([](const Student& student, const SheetRow& row) {
                         return student.score && student.enrolment.submission && row.is_draft;
                     }));
    warn_of_students(
        book, "Moodle will skip these grades, because they are locked or overridden there; unlock them first",
        ids_with([](const Student& student, const SheetRow& row) { return student.score && row.is_locked; }));
    if (book.fills_comments) {
        warn_of_students(
            book, "these students have a comment of yours, which is kept, so they get only the feedback file",
            ids_with([](const Student& student, const SheetRow& row) {
                return has_feedback_to_send(student) && has_teachers_comment(row);
            }));
    }
}

void warn_of_harsh_zeros(Gradebook& book) {
    Warning warning{
        .text = "an output that is almost right scored 0, so you may want to give points to these students",
        .step =
            "Give them points by hand. To forgive the mistake for everyone, add it to 'ignore' in the "
            "problem's spec, and grade again."};
    for (const Student& student : book.students) {
        const auto zero = std::ranges::find_if(student.scores, is_a_harsh_zero);
        if (zero != student.scores.end() && (student.score || student.lacks_only_marks) &&
            !student.has_override_for_zero()) {
            warning.ids.push_back(student.enrolment.id);
            warning.causes.emplace_back(
                describe(zero->work.value_or(StudentWork()).diagnosis.value_or(Diagnosis())));
        }
    }
    if (!warning.ids.empty()) {
        book.warnings.push_back(std::move(warning));
    }
}

void warn_of_adjustments(Gradebook& book) {
    warn_of_students(
        book, "a score that is set by hand is the whole grade, so the adjustment is not added for",
        ids_where(book,
                  [](const Student& student) { return student.is_manual && student.own.adjustment() != 0; }));
    warn_of_students(
        book,
        book.sheet && book.sheet->most()
            ? "an adjustment takes these students over the maximum, so the sheet gets the maximum"
            : "an adjustment takes these students over the maximum",
        ids_where(book, [&](const Student& student) {
            return to_hundredths(student.score.value_or(0)) > to_hundredths(book.assignment.max_score());
        }));
}

void warn_of_undelivered_feedback(Gradebook& book) {
    // With --comments, each student also gets their own feedback through the sheet.
    const auto gets_a_comment = [&](const Student& student) {
        return book.fills_comments && book.sheet && !student.enrolment.rows.empty() &&
               !has_teachers_comment(book.sheet->rows()[student.enrolment.rows.front()]);
    };
    warn_of_students(book,
                     "the feedback zip cannot reach these students, so send them their files from feedback/",
                     ids_where(book, [&](const Student& student) {
                         return (student.score || has_feedback_to_send(student)) &&
                                student.enrolment.feedback_name.empty() &&
                                !(has_feedback_to_send(student) && gets_a_comment(student));
                     }));
    warn_of_students(
        book,
        "a team's feedback leaves out a comment for one member, so send these students their files "
        "from feedback/",
        ids_where(book, [&](const Student& student) {
            const auto file = book.feedback_files.find(student.enrolment.feedback_name);
            return file != book.feedback_files.end() && !gets_a_comment(student) &&
                   (file->second.comment != student.own.comment ||
                    file->second.remarks != student.own.remarks);
        }));
}

}  // namespace

void warn(Gradebook& book, const std::string& text) {
    if (std::ranges::count(book.warnings, text, &Warning::text) == 0) {
        book.warnings.push_back({.text = text});
    }
}

void warn_of(Gradebook& book, std::string_view what, const std::vector<std::string>& names) {
    if (!names.empty()) {
        warn(book, fmt::format("{}: {}", what, some_of(names)));
    }
}

void warn_of_students(Gradebook& book, std::string_view what, const std::vector<std::string>& ids) {
    if (!ids.empty()) {
        book.warnings.push_back({.text = std::string(what), .ids = ids});
    }
}

void add_warnings(Gradebook& book) {
    if (book.sheet) {
        warn_of_missing_students(book, *book.sheet);
        warn_of_moodle_rows(book, *book.sheet);
    }
    const auto with_a_grade = [&](bool (*fits)(const ProblemScore&)) {
        return ids_where(book, [&](const Student& student) {
            return (student.score || student.lacks_only_marks) && !student.is_manual &&
                   std::ranges::any_of(student.scores, fits);
        });
    };
    warn_of_students(
        book,
        "neither the download nor the sheet has a clear time, such as 2026-10-04 23:59, for these "
        "students, so they have no penalty",
        with_a_grade(
            [](const ProblemScore& outcome) { return outcome.lateness.kind == Lateness::Kind::unknown; }));
    warn_of_harsh_zeros(book);
    warn_of_adjustments(book);
    if (book.assignment.late.per) {
        warn_of_students(
            book,
            "the download says that these students were late, but not how late, so they get the penalty "
            "for one period",
            with_a_grade([](const ProblemScore& outcome) {
                return outcome.lateness.penalty > 0 && !outcome.lateness.by;
            }));
    }
    if (book.submitted.platform == Platform::moodle || book.submitted.platform == Platform::canvas) {
        warn_of_undelivered_feedback(book);
    }
}

}  // namespace judge
