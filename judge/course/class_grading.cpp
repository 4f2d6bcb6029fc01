#include "judge/course/class_grading.hpp"

#include <fmt/format.h>

#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"
#include "judge/course/complete_gradebook.hpp"
#include "judge/course/grade_changes.hpp"
#include "judge/course/grade_rules.hpp"
#include "judge/course/grading_folder.hpp"
#include "judge/course/provenance.hpp"
#include "judge/lms/moodle_upload.hpp"

namespace judge {
namespace {

/// A regrade would replace or remove them.
void require_inputs_apart(const ClassRequest& request) {
    const fs::path out = real_path(request.out);
    for (const fs::path& input : {request.submissions, request.sheet, request.map, request.overrides}) {
        const fs::path inside = input.empty() ? ".." : real_path(input).lexically_relative(out);
        if (is_one_of(inside.begin()->native(),
                      ". upload feedback sources audit grades.csv suggested-map.csv")) {
            throw InputError(input,
                             "grading would overwrite this; copy it elsewhere, or choose another --out");
        }
    }
}

EarlierResults open_earlier(const ClassRequest& request, const Assignment& assignment) {
    require_inputs_apart(request);
    EarlierResults earlier = read_earlier_results(request.out / results_file);
    const auto was_graded = [&](const Task& task) {
        return std::ranges::count(earlier.problems, task.problem.id) > 0;
    };
    if (!earlier.problems.empty() && std::ranges::none_of(assignment.tasks, was_graded)) {
        throw InputError(request.out, fmt::format("this folder has the grades for {}; choose another --out",
                                                  join(earlier.problems, ", ")));
    }
    return earlier;
}

/// Leaving out the flag must not take manual grades away, so the folder remembers its file.
Overrides open_overrides(const ClassRequest& request, const EarlierResults& earlier,
                         const Assignment& assignment) {
    const fs::path usual = request.out / overrides_file;
    const fs::path remembered =
        earlier.overrides.empty() ? usual : (request.out / earlier.overrides).lexically_normal();
    const fs::path file = request.overrides.empty() ? remembered : request.overrides;
    if (real_path(file) == real_path(usual)) {
        return fs::exists(usual) || !request.overrides.empty() ? read_overrides(file, assignment)
                                                               : Overrides{.file = usual};
    }
    if (request.overrides.empty() && !fs::exists(file)) {
        throw InputError(file,
                         "the last grading took its overrides from this file, which is gone; put it back, or "
                         "give another file with --overrides");
    }
    if (fs::exists(usual) && !read_overrides(usual, assignment).of_student.empty()) {
        throw InputError(
            usual,
            fmt::format(
                "both this file and {} have overrides; move them into one file, and give it with --overrides",
                display_path(file)));
    }
    return read_overrides(file, assignment);
}

void warn_of_dropped_flags(const ClassRequest& request, const EarlierResults& earlier, Gradebook& book) {
    const auto check = [&](const char* flag, const std::string& before, const fs::path& now) {
        if (!before.empty() && now.empty()) {
            book.warnings.push_back(
                fmt::format("the last grading used {} {}, but this one does not; if that is a mistake, add "
                            "it and grade again",
                            flag, before));
        }
    };
    check("--sheet", earlier.sheet, request.sheet);
    check("--map", earlier.map, request.map);
    if (earlier.filled_comments && !request.fills_comments) {
        book.warnings.emplace_back(
            "the last grading used --comments, but this one does not, so Moodle keeps the old comments; if "
            "that is a mistake, add it and grade again");
    }
}

void warn_of_how_it_was_read(const Table& table, Gradebook& book) {
    if (table.is_encoding_guessed()) {
        book.warnings.push_back(fmt::format(
            "the sheet is not saved as UTF-8, and was read as {}; if the names look wrong, add --encoding",
            table.encoding()));
    }
    if (!table.other_sheets_remark().empty()) {
        book.warnings.push_back("of the workbook, " + table.other_sheets_remark());
    }
}

std::optional<Sheet> open_sheet(const ClassRequest& request) {
    if (request.sheet.empty()) {
        return std::nullopt;
    }
    Sheet sheet(request.sheet, request.sheet_choices);
    if (request.fills_comments && (!is_moodle_worksheet(sheet) || !sheet.columns().comments)) {
        throw InputError(
            request.sheet,
            "--comments needs a Moodle worksheet with the column 'Feedback comments'; turn those on "
            "in the assignment's settings and download it again, or leave out --comments");
    }
    return sheet;
}

Download download_of(const ClassFiles& files, const LanguageTable& languages, const Assignment& assignment,
                     const Sheet* sheet) {
    Download download{.files = files, .languages = languages};
    for (std::size_t row = 0; sheet != nullptr && row < sheet->rows().size(); ++row) {
        download.known_ids.insert(lowercase(sheet->rows()[row].id));
        std::ranges::transform(sheet->rows()[row].public_ids,
                               std::inserter(download.known_ids, download.known_ids.end()), lowercase);
    }
    for (const Task& task : assignment.tasks) {
        for (const fs::path name : task.file_names) {
            download.file_names.push_back(languages.of_file(name) == nullptr ? name : name.stem());
        }
    }
    return download;
}

}  // namespace

ClassGrading::ClassGrading(const ClassRequest& request, const Assignment& assignment,
                           const LanguageTable& languages)
    : assignment_(assignment),
      request_(request),
      earlier_(open_earlier(request, assignment)),
      overrides_(open_overrides(request, earlier_, assignment)),
      sheet_(open_sheet(request)),
      files_(request.submissions, request.out),
      submitted_(read_download(download_of(files_, languages, assignment, sheet()), request.layout)),
      map_(request.map.empty() ? TeamMap() : read_team_map(request.map, submitted_.submissions)),
      matched_(match_students(submitted_, sheet(), map_)),
      finder_(files_, submitted_, assignment, languages,
              request.language.empty() ? "" : languages.named(request.language).id) {}

Gradebook ClassGrading::grade(JudgeBackend& backend, const ClassResults& results, const JobPool& pool) const {
    std::vector<std::vector<StudentWork>> found(submitted_.submissions.size());
    // An archive in a submission is read into memory, so not many are opened at once.
    const JobPool reading{.jobs = std::min<std::size_t>(pool.jobs, 2), .on_progress = pool.on_progress};
    reading.for_each("reading", found.size(),
                     [&](std::size_t submission) { found[submission] = finder_.works_in(submission); });
    std::vector<StudentWork> works;
    for (std::vector<StudentWork>& theirs : found) {
        std::ranges::move(theirs, std::back_inserter(works));
    }

    Gradebook book{.assignment = assignment_,
                   .download = files_.path(),
                   .files = files_.entries(),
                   .submitted = submitted_,
                   .sheet = sheet_,
                   .folder = request_.out,
                   .overrides = overrides_.file,
                   .map = request_.map,
                   .fills_comments = request_.fills_comments,
                   .warnings = map_.warnings,
                   .suggested_map = matched_.suggested_map};
    for (std::size_t task = 0; task < assignment_.tasks.size(); ++task) {
        book.assignment.tasks[task].problem = results.problems()[task].problem();  // It has its time limit.
    }
    if (sheet_) {
        warn_of_how_it_was_read(sheet_->table(), book);
    }
    std::ranges::copy(assignment_.warnings, std::back_inserter(book.warnings));
    std::ranges::copy(matched_.warnings, std::back_inserter(book.warnings));
    std::ranges::copy(overrides_.warnings, std::back_inserter(book.warnings));
    for (const Task& task : assignment_.tasks) {
        std::ranges::copy(loading_warnings(task.problem), std::back_inserter(book.warnings));
    }
    warn_of_dropped_flags(request_, earlier_, book);
    book.programs_run = judge_class(works, backend, results, pool);
    book.students = grade_students(works);
    for (const StudentWork& work : works) {
        book.keys.insert(work.key);
    }
    book.keys.erase("");
    book.fingerprints = results.fingerprints();
    record_provenance(works, book);

    for (const auto& [id, own] : overrides_.of_student) {
        if (!std::ranges::binary_search(matched_.students, id, naturally_before, &Enrolment::id)) {
            book.warnings.push_back(describe(
                {.file = overrides_.file,
                 .line = own.line,
                 .message = fmt::format(
                     "nobody has the id '{}', so this override is not used; take the id from grades.csv",
                     id)}));
        }
    }
    complete_gradebook(book);
    if (!earlier_.problems.empty()) {
        book.changes = changes_since(earlier_, book.students);
    }
    return book;
}

std::vector<Student> ClassGrading::grade_students(const std::vector<StudentWork>& works) const {
    std::vector<std::vector<StudentWork>> works_of_submission(submitted_.submissions.size());
    for (const StudentWork& work : works) {
        works_of_submission[work.submission].push_back(work);
    }
    std::set<Doubt::Kind> accepted_doubts = request_.accepted_doubts;
    accepted_doubts.insert(overrides_.accepted_doubts.begin(), overrides_.accepted_doubts.end());
    const GradeRules rules{.assignment = assignment_,
                           .submitted = submitted_,
                           .sheet = sheet(),
                           .works_of_submission = works_of_submission,
                           .overrides = overrides_,
                           .accepted_doubts = accepted_doubts};

    std::set<std::string> affected;
    for (const Enrolment& enrolment : matched_.students) {
        if (rules.failed_on(enrolment)) {
            affected.insert(enrolment.id);
        }
    }
    const EarlierResults earlier =
        affected.empty() ? EarlierResults() : read_earlier_results(request_.out / results_file, affected);
    std::vector<Student> students;
    for (const Enrolment& enrolment : matched_.students) {
        const auto old = earlier.students.find(enrolment.id);
        students.push_back(rules.grade(enrolment, old == earlier.students.end() ? nullptr : &old->second));
    }
    return students;
}

}  // namespace judge
