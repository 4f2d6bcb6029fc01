// From a judged class and the marks by hand to the grades. Nothing here runs a program.
#pragma once

#include "judge/course/gradebook.hpp"
#include "judge/course/marks/journal.hpp"
#include "judge/course/overrides.hpp"

namespace judge {

/// Where the overrides and the journal both set a mark, that of the overrides counts.
class Marking {
public:
    /// Reads the folder's overrides and its journal. Throws InputError.
    Marking(JudgedClass judged, const fs::path& folder);

    /// Always up to date, and quick.
    [[nodiscard]] const JudgedClass& judged() const { return book_; }
    [[nodiscard]] const std::vector<Student>& students() const { return book_.students; }
    [[nodiscard]] const Student* find(const std::string& id) const;
    [[nodiscard]] const Overrides& overrides() const { return overrides_; }
    [[nodiscard]] const Journal& journal() const { return journal_; }

    /// Most changes touch only their own students. One that matches a submission, or follows another
    /// process's, does not.
    [[nodiscard]] std::size_t times_all_were_graded() const { return times_all_were_graded_; }

    /// After a change, this goes over the whole class.
    [[nodiscard]] Gradebook& book();

    void add_warning(const std::string& text);

    /// The same for the same marks.
    [[nodiscard]] std::string digest() const;

    /// Saves a change, and grades its students again. Throws EditConflict, or ValueError for a wrong mark.
    void record(Change change);
    void undo(std::size_t number);

private:
    [[nodiscard]] std::vector<Edit> edits_that_follow(const Edit& match) const;
    [[nodiscard]] std::optional<std::size_t> unmatched_called(const std::string& label) const;
    void require_allowed(const Edit& edit) const;
    void save(Change change);
    void grade_everyone();
    [[nodiscard]] Student grade(const Enrolment& enrolment) const;
    [[nodiscard]] Override marks_of(const std::string& id, std::vector<std::string>& faults) const;
    void note_work(Edit& edit, std::optional<std::size_t> submission) const;
    void warn_of_marks();

    Gradebook book_;
    std::string overrides_digest_;
    Overrides overrides_;
    Journal journal_;
    std::vector<std::string> matching_warnings_;
    std::map<std::string, std::size_t> index_of_id_;
    std::size_t times_all_were_graded_ = 0;
    bool is_complete_ = false;
};

/// Also gives each unmatched submission to the students that the journal names. Throws InputError.
MatchedStudents match_students(const ClassSubmissions& submitted, const Sheet* sheet, const TeamMap& map,
                               const Journal& journal);

}  // namespace judge
