#include "judge/report/class_uploads.hpp"

#include <fmt/format.h>

#include "judge/base/archive.hpp"
#include "judge/base/words.hpp"
#include "judge/lms/canvas_feedback.hpp"
#include "judge/lms/moodle_upload.hpp"
#include "judge/report/student_feedback.hpp"
#include "judge/report/upload_steps.hpp"

namespace judge {
namespace {

using Written = std::vector<std::pair<fs::path, std::string>>;

/// Returns the texts for the sheet's comments column, if that is to be filled.
Sheet::Cells draft_feedback(const ClassReport& report, GradingFolder& folder, const JobPool& pool) {
    const Gradebook& book = report.book;
    const Descriptor zip_file = book.feedback_files.empty() ? memory_file() : folder.draft(feedback_zip);
    ZipWriter zip(zip_file);
    Sheet::Cells comments;
    for (std::size_t index = 0; index < book.students.size(); ++index) {
        pool.on_progress("writing feedback", index, book.students.size());
        const Student& student = book.students[index];
        if (student.status == Status::missing && !student.has_comments()) {
            continue;
        }
        const std::string own = render_feedback(student, book.assignment, report.snapshot);
        folder.draft("feedback/" + student.file_name + ".txt", own);
        if (book.fills_comments && has_feedback_to_send(student) && !student.enrolment.rows.empty()) {
            comments[student.enrolment.rows.front()] = own;
        }
        const auto file = book.feedback_files.find(student.enrolment.feedback_name);
        if (file != book.feedback_files.end() && file->second.students.front() == index) {
            const std::string text = student.enrolment.team.empty()
                                         ? own
                                         : render_team_feedback(file->second, book, report.snapshot);
            zip.add(file->first, book.submitted.platform == Platform::canvas
                                     ? canvas_feedback_file(file->first, text)
                                     : text);
        }
    }
    zip.finish();
    return comments;
}

void draft_sheets(const Gradebook& book, const Sheet& sheet, const Sheet::Cells& comments,
                  GradingFolder& folder, Written& written) {
    const Sheet::Cells& grades = book.sheet_cells;
    const bool has_grades_only = is_moodle_worksheet(sheet) && !grades.empty();
    folder.draft(filled_sheet_name(sheet), book.fills_comments
                                               ? worksheet_with_comments(sheet, grades, comments)
                                               : sheet.filled(grades));
    written.emplace_back(
        filled_sheet_name(sheet),
        grades.empty()
            ? "no grades to upload yet"
            : fmt::format("{}: {} out of {} in '{}'", has_grades_only ? "your sheet" : "upload this",
                          counted(grades.size(), "grade"),
                          format_number(sheet.most().value_or(book.assignment.max_score())),
                          sheet.column_name()));
    written.back().second += sheet.table().worksheet_name().empty() ? "" : ", as CSV";
    if (has_grades_only) {
        folder.draft(grades_only_name(sheet), grades_only_worksheet(sheet, grades));
        written.emplace_back(grades_only_name(sheet), "upload this for the grades");
    }
}

}  // namespace

Written draft_uploads(const ClassReport& report, GradingFolder& folder, const JobPool& pool) {
    const Gradebook& book = report.book;
    const Sheet::Cells comments = draft_feedback(report, folder, pool);
    Written written = {{"feedback/", "a file for each student"}};
    if (book.sheet) {
        draft_sheets(book, *book.sheet, comments, folder, written);
    }
    if (!book.feedback_files.empty()) {
        written.emplace_back(feedback_zip, "upload this for the feedback");
    }
    return written;
}

}  // namespace judge
