#include "judge/course/marking.hpp"

#include <fmt/format.h>

#include "judge/base/files.hpp"
#include "judge/base/serial.hpp"
#include "judge/base/sha256.hpp"
#include "judge/base/words.hpp"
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

/// Each mark counts by itself, since a new comment says nothing about an old score.
std::string_view what_is_outdated(const std::map<std::string, const Edit*>& latest_edits, const Edit& now) {
    std::string_view warning;
    for (const auto& [key, then] : latest_edits) {
        if (!then->to.is_set() || key == mark_key::extension || key == mark_key::submission) {
            continue;
        }
        if (then->program != now.program) {
            return "these students' files changed after they were marked; check each mark and comment, and "
                   "give it again to confirm it";
        }
        if (then->automatic != now.automatic && (key == mark_key::adjust || !then->to.points.empty())) {
            warning =
                "the tests give these students another score than when it was adjusted; check the "
                "adjustment, and give it again to confirm it";
        }
    }
    return warning;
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
    for (const Edit& edit : std::vector(change.edits)) {
        if (edit.key == mark_key::submission && edit.to.is_set()) {
            std::ranges::copy(edits_that_follow(edit), std::back_inserter(change.edits));
        }
    }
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

/// A submission that belongs to nobody has an id of its own until it is matched. Its marks go with it.
std::vector<Edit> Marking::edits_that_follow(const Edit& match) const {
    const std::optional<std::size_t> submission = unmatched_called(match.to.text);
    const auto stand_in = std::ranges::find_if(book_.students, [&](const Student& student) {
        return submission && student.enrolment.submission == submission &&
               !journal_.mark_of(student.enrolment.id, mark_key::submission).is_set();
    });
    if (stand_in == book_.students.end()) {
        return {};
    }
    const std::string& id = stand_in->enrolment.id;
    if (overrides_.of_student.contains(id)) {
        throw ValueError(fmt::format("line {} of {} is for this submission; change its id to {} first",
                                     overrides_.of_student.at(id).line, overrides_.file.filename().native(),
                                     match.student));
    }
    std::vector<Edit> edits;
    for (const auto& [key, mark] : journal_.marks_of(id)) {
        const Mark own = journal_.mark_of(match.student, key);
        if (own.is_set() && own != mark) {
            throw ValueError(
                fmt::format("the submission and student {} each have a mark for '{}'; remove one",
                            match.student, name_of_mark(key)));
        }
        edits.push_back({.student = id, .key = key, .from = mark});
        edits.push_back({.student = match.student, .key = key, .from = own, .to = mark});
    }
    return edits;
}

std::optional<std::size_t> Marking::unmatched_called(const std::string& label) const {
    const auto found = std::ranges::find_if(book_.unmatched, [&](std::size_t submission) {
        return book_.submitted.submissions[submission].label == label;
    });
    return found == book_.unmatched.end() ? std::nullopt : std::optional(*found);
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
    if (edit.key == mark_key::submission &&
        (!unmatched_called(edit.to.text) || (student->enrolment.submission && !edit.from.is_set()))) {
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
    const auto match = std::ranges::find(change.edits, mark_key::submission, &Edit::key);
    const bool is_a_match = match != change.edits.end();
    for (Edit& edit : change.edits) {
        const Student* student = find(edit.student);
        if (is_a_match) {
            note_work(edit, unmatched_called(match->to.is_set() ? match->to.text : match->from.text));
        } else if (student != nullptr) {
            note_work(edit, student->enrolment.submission);
        } else {
            note_work(edit, std::nullopt);
        }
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
    if (journal_.changes().size() != known + 1 || is_a_match) {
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
    for (const auto& [key, mark] : journal_.marks_of(id)) {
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

/// By the files as they were handed in, so that it holds for any version of the problem and of `judge`.
void Marking::note_work(Edit& edit, std::optional<std::size_t> submission) const {
    std::set<std::string> digests;
    edit.automatic = 0;
    for (const StudentWork& work :
         submission ? book_.works_of_submission[*submission] : std::vector<StudentWork>()) {
        for (const auto& [entry, digest] : work.digest_of_entry) {
            digests.insert(digest);
        }
        edit.automatic += to_hundredths(work.share * book_.assignment.tasks[work.task].points);
    }
    edit.program =
        digests.empty() ? "" : sha256_hex(join({digests.begin(), digests.end()}, "")).substr(0, 16);
}

void Marking::warn_of_marks() {
    std::map<std::string, std::map<std::string, const Edit*>> latest;
    for (const Change& change : journal_.changes()) {
        for (const Edit& edit : change.edits) {
            latest[edit.student][edit.key] = &edit;
        }
    }
    std::map<std::string, std::vector<std::string>> ids_by_warning;
    for (const auto& [id, marks] : journal_.marks_by_student()) {
        const Student* student = find(id);
        if (student == nullptr) {
            ids_by_warning["there are saved marks for ids that nobody has now, so they are not used"]
                .push_back(id);
            continue;
        }
        Edit now;
        note_work(now, student->enrolment.submission);
        if (const std::string_view what = what_is_outdated(latest[id], now); !what.empty()) {
            ids_by_warning[std::string(what)].push_back(id);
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
