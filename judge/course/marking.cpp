#include "judge/course/marking.hpp"

#include <fmt/format.h>

#include "judge/base/files.hpp"
#include "judge/base/serial.hpp"
#include "judge/base/sha256.hpp"
#include "judge/course/complete_gradebook.hpp"
#include "judge/course/grade_rules.hpp"
#include "judge/course/grading_folder.hpp"
#include "judge/course/warnings.hpp"

namespace judge {
namespace {

Gradebook gradebook_in(const fs::path& folder, JudgedClass judged) {
    Gradebook book{std::move(judged)};
    book.folder = folder;
    const fs::path& name = book.overrides_from_folder;
    book.overrides = name.has_parent_path() ? real_path(folder / name) : folder / name;
    return book;
}

Overrides overrides_of(const Gradebook& book) {
    const bool is_optional = book.overrides_from_folder == overrides_file;
    return is_optional && !fs::exists(book.overrides) ? Overrides{.file = book.overrides}
                                                      : read_overrides(book.overrides, book.assignment);
}

/// Two comments are both shown, so neither stands in the other's way.
const Overrides::Written* written_in(const Overrides& overrides, const std::string& id,
                                     const std::string& key) {
    const auto own = overrides.written.find(id);
    return own == overrides.written.end() || !own->second.contains(key) || key == mark_key::comment
               ? nullptr
               : &own->second.at(key);
}

}  // namespace

MatchedStudents match_students(const ClassSubmissions& submitted, const Sheet* sheet, const TeamMap& map,
                               const Journal& journal) {
    MatchedStudents matched = match_students(submitted, sheet, map);
    TeamMap chosen = map;
    for (const Enrolment& student : matched.students) {
        const std::string label = journal.mark_of(student.id, mark_key::submission).text;
        for (const std::size_t submission :
             label.empty() || student.submission ? std::vector<std::size_t>() : matched.unmatched) {
            if (submitted.submissions[submission].label == label) {
                chosen.ids_of_submission[submission].push_back(student.id);
            }
        }
    }
    if (chosen.ids_of_submission == map.ids_of_submission) {
        return matched;
    }
    MatchedStudents rematched = match_students(submitted, sheet, chosen);
    rematched.unmatched = matched.unmatched;
    return rematched;
}

Marking::Marking(JudgedClass judged, const fs::path& folder)
    : book_(gradebook_in(folder, std::move(judged))),
      overrides_digest_(
          sha256_hex(try_read_file(book_.overrides).value_or(blank_overrides(book_.assignment)))),
      overrides_(overrides_of(book_)),
      journal_(folder / journal_file) {
    grade_everyone();
    check_students(overrides_, [&](const std::string& id) { return find(id) != nullptr; });
}

const Student* Marking::find(const std::string& id) const {
    const auto found = index_of_id_.find(id);
    return found == index_of_id_.end() ? nullptr : &book_.students[found->second];
}

Gradebook& Marking::book() {
    if (!is_complete_) {
        book_.warnings.clear();
        for (const std::vector<std::string>& texts :
             {book_.grading_warnings, matching_warnings_, overrides_.warnings,
              check_students(overrides_, [&](const std::string& id) { return find(id) != nullptr; })}) {
            for (const std::string& text : texts) {
                warn(book_, text);
            }
        }
        warn_of_marks();
        complete_gradebook(book_);
        is_complete_ = true;
    }
    return book_;
}

void Marking::add_warning(const std::string& text) {
    book_.grading_warnings.push_back(text);
    is_complete_ = false;
}

std::string Marking::digest() const {
    return sha256_hex(overrides_digest_ + serialise(journal_.marks_by_student()) +
                      serialise(journal_.changes().size()));
}

void Marking::record(Change change) {
    std::set<std::pair<std::string, std::string>> places;
    for (const Edit& edit : change.edits) {
        if (!places.emplace(edit.student, edit.key).second) {
            throw ValueError("one change cannot set the same mark twice");
        }
        // A table's marks were checked with their lines, and are kept even where the overrides come first.
        if (change.table.empty() && edit.to.is_set()) {
            require_allowed(edit);
        }
    }
    save(std::move(change));
}

void Marking::undo(std::size_t number) {
    if (number == 0 || number > journal_.changes().size()) {
        throw ValueError(fmt::format("there is no change {}", number));
    }
    Change change{.undoes = number, .edits = journal_.changes()[number - 1].edits};
    for (Edit& edit : change.edits) {
        std::swap(edit.from, edit.to);
    }
    // What is as it was already needs no undoing, and must not keep the rest from it.
    std::erase_if(change.edits,
                  [&](const Edit& edit) { return journal_.mark_of(edit.student, edit.key) == edit.to; });
    try {
        save(std::move(change));
    } catch (const EditConflict& conflict) {
        throw EditConflict(fmt::format("{}; undo that change first", conflict.what()));
    }
}

void Marking::require_allowed(const Edit& edit) const try {
    const Student* student = find(edit.student);
    if (student == nullptr) {
        throw ValueError(fmt::format("nobody has the id '{}'", edit.student));
    }
    if (const Overrides::Written* written = written_in(overrides_, edit.student, edit.key)) {
        throw ValueError(fmt::format("line {} of {} sets this for student {}; change it there", written->line,
                                     overrides_.file.filename().native(), edit.student));
    }
    const auto is_chosen = [&](std::size_t submission) {
        return book_.submitted.submissions[submission].label == edit.to.text;
    };
    if (edit.key == mark_key::submission && (std::ranges::none_of(book_.unmatched, is_chosen) ||
                                             (student->enrolment.submission && !edit.from.is_set()))) {
        throw ValueError("give a submission that belongs to nobody to a student who has none");
    }
    require_valid_mark(edit.key, edit.to, book_.assignment);
} catch (const ValueError& error) {
    throw ValueError(fmt::format("{}: {}", name_of_mark(edit.key), error.what()));
}

void Marking::save(Change change) {
    if (change.edits.empty()) {
        throw ValueError("this would change nothing");
    }
    for (Edit& edit : change.edits) {
        edit = with_present_work(std::move(edit));
    }
    const std::size_t known = journal_.changes().size();
    try {
        journal_.append(change);
    } catch (const std::runtime_error&) {
        if (journal_.changes().size() != known) {
            grade_everyone();
        }
        throw;
    }
    if (journal_.changes().size() != known + 1 ||
        std::ranges::count(change.edits, mark_key::submission, &Edit::key) > 0) {
        grade_everyone();
        return;
    }
    for (const Edit& edit : change.edits) {
        if (const auto found = index_of_id_.find(edit.student); found != index_of_id_.end()) {
            book_.students[found->second] = grade(book_.students[found->second].enrolment);
        }
    }
    is_complete_ = false;
}

void Marking::grade_everyone() {
    MatchedStudents matched =
        match_students(book_.submitted, book_.sheet ? &*book_.sheet : nullptr, book_.map, journal_);
    matching_warnings_ = std::move(matched.warnings);
    book_.suggested_map = std::move(matched.suggested_map);
    book_.unmatched = std::move(matched.unmatched);
    book_.students.clear();
    index_of_id_.clear();
    ++times_all_were_graded_;
    for (const Enrolment& enrolment : matched.students) {
        index_of_id_[enrolment.id] = book_.students.size();
        book_.students.push_back(grade(enrolment));
    }
    is_complete_ = false;
}

Student Marking::grade(const Enrolment& enrolment) const {
    std::vector<std::string> faults;
    Override own = marks_of(enrolment.id, faults);
    own.accepted_doubts.insert(book_.accepted_doubts.begin(), book_.accepted_doubts.end());
    own.accepted_doubts.insert(overrides_.accepted_doubts.begin(), overrides_.accepted_doubts.end());
    const GradeRules rules{.assignment = book_.assignment,
                           .submitted = book_.submitted,
                           .sheet = book_.sheet ? &*book_.sheet : nullptr,
                           .works_of_submission = book_.works_of_submission};
    const auto earlier = book_.earlier.find(enrolment.id);
    Student student =
        rules.grade(enrolment, own, earlier == book_.earlier.end() ? nullptr : &earlier->second);
    student.unused_marks = std::move(faults);
    return student;
}

/// A mark that was right when it was given may not fit the assignment as it is now.
Override Marking::marks_of(const std::string& id, std::vector<std::string>& faults) const {
    Override own = overrides_.of_student.contains(id) ? overrides_.of_student.at(id) : Override();
    const auto marks = journal_.marks_by_student().find(id);
    for (const auto& [key, mark] :
         marks == journal_.marks_by_student().end() ? Journal::Marks() : marks->second) {
        try {
            if (const Overrides::Written* written = written_in(overrides_, id, key); written == nullptr) {
                apply_mark(key, mark, book_.assignment, own);
            } else if (written->text != mark.text) {
                throw ValueError(
                    fmt::format("{} sets it too, and comes first", overrides_.file.filename().native()));
            }
        } catch (const ValueError& error) {
            faults.push_back(
                fmt::format("a saved mark for '{}' is not used ({})", name_of_mark(key), error.what()));
        }
    }
    return own;
}

Edit Marking::with_present_work(Edit edit) const {
    const Student* student = find(edit.student);
    const std::optional<std::size_t> submission =
        student == nullptr ? std::nullopt : student->enrolment.submission;
    std::string digests;
    edit.automatic = 0;
    for (const StudentWork& work :
         submission ? book_.works_of_submission[*submission] : std::vector<StudentWork>()) {
        digests += work.digest;
        edit.automatic += to_hundredths(work.share * book_.assignment.tasks[work.task].points);
    }
    edit.program = digests.empty() ? "" : sha256_hex(digests).substr(0, 16);
    return edit;
}

void Marking::warn_of_marks() {
    std::map<std::string, const Edit*> latest;
    for (const Change& change : journal_.changes()) {
        for (const Edit& edit : change.edits) {
            latest[edit.student] = edit.key == mark_key::submission ? nullptr : &edit;
        }
    }
    std::map<std::string, std::vector<std::string>> ids_by_warning;
    for (const auto& [id, marks] : journal_.marks_by_student()) {
        const Student* student = find(id);
        const Edit now = with_present_work({.student = id});
        const Edit& then = latest[id] == nullptr ? now : *latest[id];
        if (student == nullptr) {
            ids_by_warning["there are saved marks for ids that nobody has now, so they are not used"]
                .push_back(id);
            continue;
        }
        if (then.program != now.program) {
            ids_by_warning
                ["these students' files changed after they were marked, so check their marks and comments"]
                    .push_back(id);
        } else if (then.automatic != now.automatic && student->own.adjustment() != 0) {
            ids_by_warning
                ["the tests give these students another score than when it was adjusted, so check the "
                 "adjustment"]
                    .push_back(id);
        }
        for (const std::string& fault : student->unused_marks) {
            ids_by_warning[fault].push_back(id);
        }
    }
    for (const auto& [what, ids] : ids_by_warning) {
        warn_of_students(book_, what, ids);
    }
}

}  // namespace judge
