// Which column of a grade sheet is which.
#pragma once

#include <optional>

#include "judge/base/csv.hpp"
#include "judge/lms/platform.hpp"

namespace judge {

/// What the teacher says about a sheet whose headers do not make it clear.
struct SheetChoices {
    std::string column;
    std::string id_column;
    std::optional<double> out_of;
    std::string encoding;
};

struct SheetColumns {
    Platform platform = Platform::plain;
    std::size_t id = 0;
    std::vector<std::size_t> public_ids;
    std::vector<std::size_t> names;  ///< The parts of a name, in order.
    std::optional<std::size_t> group;
    std::optional<std::size_t> status;
    std::optional<std::size_t> submitted;
    std::size_t grade = 0;  ///< May be one past the last, for a column to add.
    std::optional<double> most;
    std::string most_as_written;

    // Only Moodle has these.
    std::optional<std::size_t> due;
    std::optional<std::size_t> can_change;
    std::optional<std::size_t> graded_at;
    std::optional<std::size_t> comments;
};

/// Goes by the shape of the cells where it can, since headers are translated. Throws ValueError.
SheetColumns find_columns(const Table& table, const SheetChoices& choices);

/// False for an empty cell, and for the label of a row such as "Total" or "Average".
bool is_student_id(std::string_view cell);

/// With a point or a comma for decimals; nothing for any other text.
std::optional<double> number_in(std::string_view cell);

}  // namespace judge
