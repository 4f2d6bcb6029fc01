#include "judge/lms/column_search.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"

namespace judge {

std::string plain_header(std::string_view header) {
    std::string letters = replace_all(fold_case(std::string(header)), "’", "");
    std::erase_if(letters, [](char c) { return !is_letter(c) && !is_digit(c) && (c & 0x80) == 0; });
    return letters;
}

bool is_address(std::string_view cell) {
    return contains(cell, "@") && !contains(cell, " ");
}

ColumnSearch::ColumnSearch(const Table& table) : table_(table) {
    choose_students(0, [](std::string_view) { return true; });
}

void ColumnSearch::choose_students(std::size_t column, const std::function<bool(std::string_view)>& fits) {
    student_rows_.clear();
    for (std::size_t row = 1; row < table_.rows().size(); ++row) {
        if (fits(table_.cell(row, column))) {
            student_rows_.push_back(row);
        }
    }
}

std::string_view ColumnSearch::first_cell(std::size_t column) const {
    return student_rows_.empty() ? "" : table_.cell(student_rows_.front(), column);
}

std::size_t ColumnSearch::called(const std::string& name, std::string_view flag) const {
    const std::string wanted = fold_case(std::string(trim(name)));
    const auto has = [&](const std::function<bool(const std::string&)>& fits) {
        return where([&](std::size_t column) { return fits(fold_case(headers()[column])); });
    };
    const auto starts = [&](const std::string& header, const char* next) {
        return header.starts_with(wanted + next);
    };
    for (const Columns& found : {has([&](const std::string& header) { return header == wanted; }),
                                 has([&](const std::string& header) {
                                     return starts(header, " (") || starts(header, " [") ||
                                            starts(header, " points grade") || starts(header, " /");
                                 }),
                                 has([&](const std::string& header) {
                                     return header.ends_with("(" + wanted + ")") ||
                                            header.ends_with("|" + wanted);
                                 })}) {
        if (found.size() > 1) {
            throw ValueError(fmt::format("{} '{}' matches {}; give the whole header, or rename one", flag,
                                         name, listed(found)));
        }
        if (!found.empty()) {
            return found.front();
        }
    }
    throw ValueError(fmt::format("{}: no column is called '{}'; {}", flag, name, suggest(name, headers())));
}

bool ColumnSearch::all_cells(std::size_t column, const std::function<bool(std::string_view)>& fits) const {
    bool found_one = false;
    for (const std::size_t row : student_rows_) {
        if (const std::string_view cell = table_.cell(row, column); !cell.empty() && !fits(cell)) {
            return false;
        }
        found_one |= !table_.cell(row, column).empty();
    }
    return found_one;
}

bool ColumnSearch::is_filled(std::size_t column) const {
    return all_cells(column, [](std::string_view) { return true; });
}

Columns ColumnSearch::with_brackets() const {
    return where([&](std::size_t column) {
        return contains(headers()[column], "(") || contains(headers()[column], "（");
    });
}

Columns ColumnSearch::where(const std::function<bool(std::size_t)>& fits) const {
    Columns found;
    for (std::size_t column = 0; column < headers().size(); ++column) {
        if (fits(column)) {
            found.push_back(column);
        }
    }
    return found;
}

bool ColumnSearch::is(std::size_t column, std::string_view words) const {
    return is_one_of(plain_header(headers()[column]), words);
}

Columns ColumnSearch::called_any(std::string_view words) const {
    return where([&](std::size_t column) { return is(column, words); });
}

std::optional<std::size_t> ColumnSearch::first(std::string_view words) const {
    const Columns found = called_any(words);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::string ColumnSearch::listed(const Columns& columns) const {
    std::vector<std::string> names;
    std::ranges::transform(columns, std::back_inserter(names),
                           [&](std::size_t column) { return "'" + headers()[column] + "'"; });
    return join(names, ", ");
}

}  // namespace judge
