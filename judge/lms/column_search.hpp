#pragma once

#include <functional>
#include <optional>

#include "judge/base/csv.hpp"

namespace judge {

using Columns = std::vector<std::size_t>;

/// Its letters and digits, in lower case.
std::string plain_header(std::string_view header);

bool is_address(std::string_view cell);

/// Finds a table's columns by their headers or their cells. `words` are plain headers, separated by spaces.
class ColumnSearch {
public:
    explicit ColumnSearch(const Table& table);

    [[nodiscard]] const Table& table() const { return table_; }
    [[nodiscard]] const Table::Row& headers() const { return table_.rows().front(); }

    [[nodiscard]] bool is(std::size_t column, std::string_view words) const;

    /// From now on, only the rows whose cell in `column` fits are students. At first all are.
    void choose_students(std::size_t column, const std::function<bool(std::string_view)>& fits);

    /// The first student's.
    [[nodiscard]] std::string_view first_cell(std::size_t column) const;

    /// Of the students' cells. False for a column with no cell filled in.
    [[nodiscard]] bool all_cells(std::size_t column, const std::function<bool(std::string_view)>& fits) const;

    [[nodiscard]] bool is_filled(std::size_t column) const;

    [[nodiscard]] Columns where(const std::function<bool(std::size_t)>& fits) const;
    [[nodiscard]] Columns with_brackets() const;
    [[nodiscard]] Columns called_any(std::string_view words) const;
    [[nodiscard]] std::optional<std::size_t> first(std::string_view words) const;

    /// By a whole header, the title that starts one, or the number in one. Throws ValueError about `flag`.
    [[nodiscard]] std::size_t called(const std::string& name, std::string_view flag) const;

    /// Their headers, for a message.
    [[nodiscard]] std::string listed(const Columns& columns) const;

private:
    const Table& table_;
    std::vector<std::size_t> student_rows_;
};

}  // namespace judge
