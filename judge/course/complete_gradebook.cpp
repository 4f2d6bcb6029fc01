#include "judge/course/complete_gradebook.hpp"

#include <fmt/format.h>

#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"
#include "judge/course/warnings.hpp"
#include "judge/lms/names.hpp"
#include "judge/submission/collect_files.hpp"

namespace judge {
namespace {

void give_file_names(std::vector<Student>& students) {
    std::set<std::string> taken;
    for (Student& student : students) {
        const std::string stem = as_file_name(student.enrolment.id);
        student.file_name = stem;
        for (int number = 2; !taken.insert(fold_case(student.file_name)).second; ++number) {
            student.file_name = fmt::format("{}~{}", stem, number);
        }
    }
}

void claim_entries(const Student& student, const Submission& submission, std::vector<EntryRecord>& fates) {
    for (const Attempt& attempt : submission.attempts) {
        for (const SubmittedFile& file : attempt.files) {
            EntryRecord& fate = fates[file.entry];
            if (std::ranges::count(fate.students, student.enrolment.id) == 0) {
                fate.students.push_back(student.enrolment.id);
            }
            if (fate.reason.empty()) {
                fate.reason = attempt.exercise.empty()
                                  ? "not part of the attempt that counts"
                                  : "for another exercise, or not the attempt that counts";
            }
        }
    }
}

void account_for(const Student& student, const Submission& submission, const Gradebook& book,
                 std::vector<EntryRecord>& fates) {
    claim_entries(student, submission, fates);
    for (const ProblemScore& outcome : student.scores) {
        if (!outcome.work) {
            continue;
        }
        const StudentWork& work = *outcome.work;
        for (const SubmittedFile& file : submission.attempts[work.attempt].files) {
            EntryRecord& fate = fates[file.entry];
            const std::string& trouble = book.files[file.entry].trouble;
            if (is_junk(file.name)) {
                fate.reason = "junk";
            } else if (work.digest_of_entry.empty() || work.digest_of_entry.contains(file.entry)) {
                fate.status = std::max(fate.status.value_or(student.status), student.status);
                fate.reason = student.attention;
            } else if (!fate.status) {
                fate.reason = trouble.empty() ? "not part of the program" : trouble;
            }
        }
    }
}

void record_entries(Gradebook& book) {
    for (const ClassEntry& entry : book.files) {
        book.entries.push_back({.path = entry.path});
    }
    for (const Student& student : book.students) {
        if (student.enrolment.submission) {
            account_for(student, book.submitted.submissions[*student.enrolment.submission], book,
                        book.entries);
        }
    }
    for (const auto& [entry, reason] : book.submitted.ignored) {
        book.entries[entry].reason = reason;
    }
    for (EntryRecord& fate : book.entries) {
        if (!fate.status && fate.reason.empty()) {
            fate.status = Status::needs_review;
            fate.reason = "all of its students also have another submission";
        }
    }
    std::vector<std::string> strays;
    std::ranges::transform(book.submitted.strays, std::back_inserter(strays),
                           [&](std::size_t entry) { return book.entries[entry].path; });
    warn_of(book,
            fmt::format("these files look like submissions, but their names do not fit the {} layout, so "
                        "they were not graded",
                        name_of(book.submitted.platform)),
            strays);
}

/// An 8 that was meant for a sheet out of 10 would go in as 0.80.
void warn_of_wrong_scale(Gradebook& book, const Sheet& sheet) {
    const double points = book.assignment.max_score();
    const double most = sheet.most().value_or(points);
    std::vector<std::string> scores;
    for (const Student& student : book.students) {
        const double score = student.score.value_or(0);
        const bool is_by_hand =
            student.is_manual || std::ranges::all_of(student.scores, &ProblemScore::is_manual);
        if (is_by_hand && most < points && score > 0 && score <= most) {
            scores.push_back(fmt::format("{} ({} gives {})", student.enrolment.id, format_number(score),
                                         sheet.cell_for(score, points)));
        }
    }
    warn_of(book,
            fmt::format("overrides are out of {}, but the sheet is out of {}; check the overrides for",
                        format_number(points), format_number(most)),
            scores);
}

void fill_the_sheet(Gradebook& book, const Sheet& sheet) {
    std::vector<std::string> excused;
    std::vector<std::string> replaced;
    for (const Student& student : book.students) {
        for (const std::size_t index : student.enrolment.rows) {
            const SheetRow& row = sheet.rows()[index];
            if (student.score && row.is_excused()) {
                excused.push_back(row.id);
            } else if (student.score) {
                const std::string& cell = book.sheet_cells[index] =
                    sheet.cell_for(student.score.value_or(0), book.assignment.max_score());
                const bool was_blank = row.grade.empty() || row.grade == "-" || row.grade == "Needs Grading";
                if (!was_blank && number_in(row.grade) != number_in(cell)) {
                    replaced.push_back(fmt::format("{} ({} to {})", row.id, row.grade, cell));
                }
            }
        }
    }
    warn_of_students(book, "the sheet excuses these students, so their cells are left as they are", excused);
    warn_of(book, "the filled sheet replaces the existing grades of", replaced);
    if (!sheet.most()) {
        warn(book, fmt::format("the sheet gives no maximum for '{}', so its grades are out of {}; to scale "
                               "them, add --out-of N",
                               sheet.column_name(), format_number(book.assignment.max_score())));
    }
}

void group_doubts(Gradebook& book) {
    for (std::size_t student = 0; student < book.students.size(); ++student) {
        Doubts doubts;
        for (const ProblemScore& outcome : book.students[student].scores) {
            doubts.insert(outcome.doubts.begin(), outcome.doubts.end());
        }
        for (const Doubt& doubt : doubts) {
            book.doubts[doubt].push_back(student);
        }
    }
}

}  // namespace

void complete_gradebook(Gradebook& book) {
    book.entries.clear();
    book.doubts.clear();
    book.sheet_cells.clear();
    give_file_names(book.students);
    record_entries(book);
    group_doubts(book);
    book.feedback_files = feedback_files_for(book.students);
    if (book.sheet) {
        fill_the_sheet(book, *book.sheet);
        warn_of_wrong_scale(book, *book.sheet);
    }
    add_warnings(book);
}

}  // namespace judge
