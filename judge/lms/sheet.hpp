#pragma once

#include "judge/base/dates.hpp"
#include "judge/base/paths.hpp"
#include "judge/base/units.hpp"
#include "judge/lms/sheet_columns.hpp"

namespace judge {

struct SheetRow {
    std::size_t index = 0;  ///< In the table.
    int line = 0;
    std::string id;  ///< Without Moodle's word before it, or Brightspace's '#'.
    std::string id_as_written;
    std::vector<std::string> public_ids;
    std::string name;
    std::string group;
    std::string status;
    std::optional<ClockTime> submitted;
    std::string grade;  ///< What its cell holds now.

    // Only Moodle has these.
    std::string due;
    bool is_draft = false;
    bool is_locked = false;
    std::optional<ClockTime> graded_at;
    bool is_new_to_moodle = false;  ///< It had no grade, comment or feedback for this student.
    std::string comment;

    [[nodiscard]] bool is_excused() const { return grade == "EX"; }
};

/// The teacher's own grade sheet.
class Sheet {
public:
    static constexpr Bytes largest = megabytes(32);

    /// From an index into rows() to a text.
    using Cells = std::map<std::size_t, std::string>;

    Sheet() = default;

    /// Throws InputError.
    Sheet(const fs::path& file, const SheetChoices& choices);

    [[nodiscard]] const fs::path& file() const { return file_; }
    [[nodiscard]] Platform platform() const { return columns_.platform; }
    [[nodiscard]] const Table& table() const { return table_; }
    [[nodiscard]] const SheetColumns& columns() const { return columns_; }
    [[nodiscard]] std::string header(std::size_t column) const { return std::string(table_.cell(0, column)); }
    [[nodiscard]] std::string column_name() const;

    /// Nothing if the sheet gives no maximum.
    [[nodiscard]] std::optional<double> most() const { return columns_.most; }

    /// Those that have an id.
    [[nodiscard]] const std::vector<SheetRow>& rows() const { return rows_; }
    [[nodiscard]] const std::vector<int>& lines_without_id() const { return lines_without_id_; }

    /// A score as its cell will read.
    [[nodiscard]] std::string cell_for(double score, double max_score) const;

    /// The file's bytes, with these grades and any other changes.
    [[nodiscard]] std::string filled(const Cells& grades, Table::Changes changes = {}) const;

    static auto members(auto& self) {
        return std::tie(self.file_, self.table_, self.columns_, self.rows_, self.lines_without_id_,
                        self.decimal_mark_);
    }

private:
    [[nodiscard]] SheetRow read_row(std::size_t index) const;
    [[nodiscard]] char find_decimal_mark() const;

    fs::path file_;
    Table table_;
    SheetColumns columns_;
    std::vector<SheetRow> rows_;
    std::vector<int> lines_without_id_;
    char decimal_mark_ = '.';
};

}  // namespace judge
