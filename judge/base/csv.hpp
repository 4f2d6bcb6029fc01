// Tables as spreadsheets save them. A cell can be changed while every other byte stays, which is why the
// scanner is our own: CSV libraries do not say where a cell lay.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "judge/base/workbook.hpp"

namespace judge {

class Table {
public:
    using Row = std::vector<std::string>;

    /// From a row and a column to ASCII text.
    using Changes = std::map<std::pair<std::size_t, std::size_t>, std::string>;

    Table() = default;

    /// Finds the separator. `code_page` is as for decode_text. Throws ValueError.
    explicit Table(std::string bytes, const std::string& code_page = "");

    /// Its bytes are those of a CSV file in UTF-8.
    explicit Table(const Worksheet& worksheet);

    /// Leaves the narrow rows above the headers out of rows(). Their bytes stay.
    void pass_over_titles();

    /// As UTF-8, without blanks around the cells. Rows that hold nothing are left out.
    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

    /// Empty beyond the row's end.
    [[nodiscard]] std::string_view cell(std::size_t row, std::size_t column) const;

    [[nodiscard]] int line_of(std::size_t row) const { return places_[row].line; }
    [[nodiscard]] char separator() const { return separator_; }

    /// Empty for UTF-8.
    [[nodiscard]] const std::string& encoding() const { return encoding_; }
    [[nodiscard]] bool is_encoding_guessed() const { return is_encoding_guessed_; }

    /// Empty unless it comes from a workbook.
    [[nodiscard]] const std::string& worksheet_name() const { return worksheet_name_; }

    /// Empty unless that workbook has other sheets too.
    [[nodiscard]] const std::string& other_sheets_remark() const { return other_sheets_remark_; }

    /// The file's bytes with these cells replaced. A short row is made as long as it takes.
    [[nodiscard]] std::string with(const Changes& changes) const;

    struct Span {
        std::size_t start = 0;
        std::size_t end = 0;
        bool is_quoted = false;
    };

    struct Place {
        int line = 0;
        std::vector<Span> cells;
    };

    static auto members(auto& self) {
        return std::tie(self.bytes_, self.encoding_, self.is_encoding_guessed_, self.worksheet_name_,
                        self.other_sheets_remark_, self.unit_, self.ascii_byte_, self.separator_, self.rows_,
                        self.places_);
    }

private:
    [[nodiscard]] std::string encoded(std::string_view ascii) const;

    std::string bytes_;
    std::string encoding_;
    bool is_encoding_guessed_ = false;
    std::string worksheet_name_;
    std::string other_sheets_remark_;
    std::size_t unit_ = 1;        ///< Bytes to an ASCII character.
    std::size_t ascii_byte_ = 0;  ///< Which of them holds it.
    char separator_ = ',';
    std::vector<Row> rows_;
    std::vector<Place> places_;
};

/// A CSV file or an .xlsx workbook. Throws InputError or ValueError.
Table read_table(const fs::path& file, Bytes most, const std::string& code_page = "");

/// One line, with its newline. No spreadsheet takes a cell of it for a formula.
std::string csv_line(const std::vector<std::string>& cells);

}  // namespace judge
