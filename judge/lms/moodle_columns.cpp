#include "judge/lms/moodle_columns.hpp"

#include <algorithm>

#include "judge/base/words.hpp"

namespace judge {
namespace {

bool is_date_or_dash(std::string_view cell) {
    return cell == "-" || (has_a_year(cell) && contains(cell, ":"));
}

/// The middle one of "Allow submissions from", "Due date" and "Cut-off date", of which two may be empty.
std::optional<std::size_t> due_column(const ColumnSearch& search, const SheetColumns& columns) {
    const auto has_dates = [&](std::size_t column) { return search.all_cells(column, is_date_or_dash); };
    const auto may_have_dates = [&](std::size_t column) {
        return column != columns.status && (has_dates(column) || !search.is_filled(column));
    };
    for (std::size_t middle = columns.id + 2; middle + 1 < columns.grade; ++middle) {
        if (has_dates(middle) && may_have_dates(middle - 1) && may_have_dates(middle + 1)) {
            return middle;
        }
    }
    return search.first("duedate");
}

/// It follows the student's details, of which the last is usually the address, and precedes the dates.
std::optional<std::size_t> status_column(const ColumnSearch& search, const SheetColumns& columns) {
    if (columns.due) {
        return *columns.due > columns.id + 2 ? std::optional(*columns.due - 2) : std::nullopt;
    }
    const Columns addresses = search.where([&](std::size_t column) {
        return column + 1 < columns.grade && search.all_cells(column, is_address);
    });
    return addresses.empty() ? std::nullopt : std::optional(addresses.back() + 1);
}

void find_times(const ColumnSearch& search, SheetColumns& columns) {
    const Columns dates = search.with_brackets();
    for (const std::size_t column : dates) {
        const std::string header = plain_header(search.headers()[column]);
        if (contains(header, "submission") ||
            (!columns.submitted && dates.size() == 2 && !contains(header, "grade"))) {
            columns.submitted = column;
        } else if (!columns.graded_at && search.all_cells(column, is_date_or_dash) &&
                   (columns.submitted || contains(header, "grade"))) {
            columns.graded_at = column;
        }
    }
}

/// Without teams this may find the markers. Only a folder with one of its names is matched by it.
std::optional<std::size_t> group_column(const ColumnSearch& search, const SheetColumns& columns) {
    const std::size_t before = columns.due ? *columns.due + 1 : columns.status.value_or(columns.grade - 2);
    return columns.grade > columns.id + 2 && before + 1 < columns.grade && search.is_filled(before + 1) &&
                   std::ranges::count(columns.names, before + 1) == 0
               ? std::optional(before + 1)
               : std::nullopt;
}

}  // namespace

void find_moodle_columns(const ColumnSearch& search, SheetColumns& columns) {
    find_times(search, columns);
    columns.due = due_column(search, columns);
    columns.status = columns.status ? columns.status : status_column(search, columns);
    columns.group = columns.group ? columns.group : group_column(search, columns);
    columns.can_change = search.first("gradecanbechanged");
    if (!columns.can_change && columns.submitted > columns.grade + 2) {
        columns.can_change = columns.submitted.value_or(0) - 1;
    }
    columns.comments = search.first("feedbackcomments");
    if (!columns.comments && columns.graded_at && *columns.graded_at + 1 < search.headers().size() &&
        !search.is(*columns.graded_at, "lastmodifiedgrade")) {
        columns.comments = *columns.graded_at + 1;
    }
}

bool has_a_year(std::string_view text) {
    return !std::ranges::search_n(text, 4, true, {}, is_digit).empty();
}

}  // namespace judge
