// Whose work is whose.
#pragma once

#include "judge/course/sheet.hpp"
#include "judge/course/team_map.hpp"

namespace judge {

/// A student, or a hand-in that could not be joined to one.
struct Enrolment {
    std::string id;  ///< Unique.
    std::string name;
    std::vector<std::size_t> rows;  ///< Of the sheet.
    std::optional<std::size_t> hand_in;
    bool is_mapped = false;     ///< The teacher's map gave them that hand-in.
    std::string feedback_name;  ///< As in HandIn.
    std::string doubt;          ///< Why the teacher has to say whose work is whose.
    std::vector<std::string> notes;
};

struct Roll {
    std::vector<Enrolment> students;  ///< By id.

    /// Lines for a map, for the teacher to check: a hand-in's label, a guess at an id, and that student's
    /// name.
    std::vector<std::vector<std::string>> suggested_map;
};

/// Joins by ids alone. `sheet` may be null. Throws InputError if the sheet matches nobody.
Roll call_the_roll(const Intake& intake, const Sheet* sheet, const TeamMap& map);

}  // namespace judge
