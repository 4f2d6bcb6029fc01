#pragma once

#include "judge/lms/column_search.hpp"
#include "judge/lms/sheet_columns.hpp"

namespace judge {

/// Finds the worksheet's further columns, once `columns` has the ids, the names, the status and the grades.
/// Their headers are translated, but their order is fixed:
///
///     Status, [three dates], [Group], [Marker], Grade, Maximum, [Workflow], Grade can be changed,
///     Last modified (submission), [Online text], Last modified (grade), [Feedback comments]
void find_moodle_columns(const ColumnSearch& search, SheetColumns& columns);

/// Any run of four digits counts.
bool has_a_year(std::string_view text);

}  // namespace judge
