#include "judge/lms/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"
#include "judge/lms/column_search.hpp"
#include "judge/model/scoring.hpp"

namespace judge {
namespace {

constexpr const char* added_column = "grade";
constexpr std::string_view words_for_no =
    "no nee nein non não nej nei ei nie ne нет ні hayır いいえ 否 아니오";

/// The class may be on another of a workbook's sheets.
ValueError fault_in(const Table& table, const std::string& message) {
    return ValueError{table.other_sheets_remark().empty()
                          ? message
                          : fmt::format("{} ({})", message, table.other_sheets_remark())};
}

Table read_sheet_table(const fs::path& file, const std::string& encoding) {
    Table table = read_table(file, Sheet::largest, encoding);
    table.pass_over_titles();
    if (table.rows().size() < 2) {
        throw fault_in(table,
                       "this sheet needs a row of headers with students below it; export the sheet again");
    }
    return table;
}

SheetColumns columns_of(const Table& table, const SheetChoices& choices) try {
    return find_columns(table, choices);
} catch (const ValueError& error) {
    throw fault_in(table, error.what());
}

/// "Draft (not submitted) - 1 day late". No other status starts with words in brackets.
bool says_draft(std::string_view status) {
    status = status.substr(0, status.find(" - "));
    return contains(status, "(") || contains(status, "（");
}

std::string without_hash(std::string_view cell) {
    return std::string(cell.substr(cell.starts_with('#') ? 1 : 0));
}

}  // namespace

Sheet::Sheet(const fs::path& file, const SheetChoices& choices) try
    : file_(file),
      table_(read_sheet_table(file, choices.encoding)),
      columns_(columns_of(table_, choices)),
      decimal_mark_(find_decimal_mark()) {
    for (std::size_t index = 1; index < table_.rows().size(); ++index) {
        if (SheetRow row = read_row(index); !is_student_id(row.id)) {
            lines_without_id_.push_back(row.line);
        } else {
            rows_.push_back(std::move(row));
        }
    }
} catch (const ValueError& error) {
    throw InputError(file, error.what());
}

std::string Sheet::column_name() const {
    return columns_.grade < table_.rows().front().size() ? table_.rows().front()[columns_.grade]
                                                         : added_column;
}

std::string Sheet::cell_for(double score, double max_score) const {
    const double scaled = columns_.most && max_score > 0 ? score / max_score * *columns_.most : score;
    // A platform skips a grade over its maximum.
    const double highest = std::floor((columns_.most.value_or(HUGE_VAL) * 100) + 1e-6) / 100;
    std::string cell = fmt::format("{:.2f}", std::min(to_hundredths(scaled), highest));
    std::ranges::replace(cell, '.', decimal_mark_);
    return cell;
}

std::string Sheet::filled(const Cells& grades, Table::Changes changes) const {
    if (columns_.grade >= table_.rows().front().size()) {
        for (std::size_t index = 0; index < table_.rows().size(); ++index) {
            changes[{index, columns_.grade}] = index == 0 ? added_column : "";
        }
    }
    for (const auto& [row, cell] : grades) {
        changes[{rows_[row].index, columns_.grade}] = cell;
    }
    return table_.with(changes);
}

SheetRow Sheet::read_row(std::size_t index) const {
    const auto cell = [&](std::optional<std::size_t> column) {
        return std::string(column ? table_.cell(index, *column) : "");
    };
    SheetRow row{.index = index,
                 .line = table_.line_of(index),
                 .id = without_hash(cell(columns_.id)),
                 .id_as_written = cell(columns_.id),
                 .group = cell(columns_.group),
                 .status = cell(columns_.status),
                 .submitted = parse_clock_time(cell(columns_.submitted)),
                 .grade = cell(columns_.grade),
                 .due = cell(columns_.due),
                 .is_draft = says_draft(cell(columns_.status)),
                 .is_locked = is_one_of(plain_header(cell(columns_.can_change)), words_for_no),
                 .graded_at = parse_clock_time(cell(columns_.graded_at)),
                 .is_new_to_moodle = cell(columns_.graded_at) == "-",
                 .comment = cell(columns_.comments)};
    if (platform() == Platform::moodle && !row.id.empty() && is_digit(row.id.back())) {
        row.id.erase(0, row.id.find_last_not_of("0123456789") + 1);
    }
    for (const std::size_t column : columns_.public_ids) {
        row.public_ids.push_back(without_hash(cell(column)));
    }
    for (const std::size_t column : columns_.names) {
        row.name = trim(row.name + " " + cell(column));
    }
    return row;
}

char Sheet::find_decimal_mark() const {
    std::vector<std::string_view> cells = {columns_.most_as_written};
    for (std::size_t index = 1; index < table_.rows().size(); ++index) {
        cells.push_back(table_.cell(index, columns_.grade));
    }
    for (const Table::Row& row : table_.rows()) {
        cells.insert(cells.end(), row.begin(), row.end());
    }
    for (const std::string_view cell : cells) {
        if (const std::size_t grade = cell.find_last_of(".,");
            grade != std::string_view::npos && number_in(cell)) {
            return cell[grade];
        }
    }
    // Spreadsheets turn to semicolons where the comma marks decimals.
    return table_.separator() == ';' ? ',' : '.';
}

}  // namespace judge
