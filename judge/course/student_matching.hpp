// Matches submissions to students.
#pragma once

#include "judge/course/team_map.hpp"
#include "judge/lms/sheet.hpp"

namespace judge {

/// A student, or a submission that could not be joined to one.
struct Enrolment {
    std::string id;  ///< Unique.
    std::string name;
    std::vector<std::size_t> rows;  ///< Of the sheet.
    std::optional<std::size_t> submission;
    bool is_mapped = false;     ///< The teacher's map gave them that submission.
    std::string team;           ///< Its name, if the platform gives their feedback to a whole team.
    std::string feedback_name;  ///< As in Submission. Empty unless it is sure to reach this student.
    std::string review_reason;  ///< Why the teacher has to say whose work is whose.
    std::vector<std::string> notes;
};

struct MatchedStudents {
    std::vector<Enrolment> students;  ///< By id.

    /// Lines for a map, for the teacher to check: a submission's label, a guess at an id, and that student's
    /// name.
    std::vector<std::vector<std::string>> suggested_map;
    std::vector<std::size_t> unmatched;  ///< The submissions that the ids and the map give to nobody.
    std::vector<std::string> warnings;
};

/// Joins by ids alone. `sheet` may be null. Throws InputError if the sheet matches nobody.
MatchedStudents match_students(const ClassSubmissions& submitted, const Sheet* sheet, const TeamMap& map);

}  // namespace judge
