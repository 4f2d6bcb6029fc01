// Tables as spreadsheets save them. A cell can be changed while every other byte stays, which is why the
// scanner is our own: CSV libraries do not say where a cell lay.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

class Table {
public:
    using Row = std::vector<std::string>;

    /// From a row and a column to ASCII text.
    using Changes = std::map<std::pair<std::size_t, std::size_t>, std::string>;

    /// Finds the separator. `code_page` is as for decode_text. Throws ValueError.
    explicit Table(std::string bytes, const std::string& code_page = "");

    /// Leaves the narrow rows above the headers out of rows(). Their bytes stay.
    void pass_over_titles();

    /// As UTF-8, without blanks around the cells. Rows that hold nothing are left out.
    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

    /// Empty beyond the row's end.
    [[nodiscard]] std::string_view cell(std::size_t row, std::size_t column) const;

    [[nodiscard]] int line_of(std::size_t row) const { return places_[row].line; }
    [[nodiscard]] const std::string& guessed_encoding() const { return guessed_encoding_; }
    [[nodiscard]] char separator() const { return separator_; }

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

private:
    [[nodiscard]] std::string encoded(std::string_view ascii) const;

    std::string bytes_;
    std::string guessed_encoding_;
    std::size_t unit_ = 1;        ///< Bytes to an ASCII character.
    std::size_t ascii_byte_ = 0;  ///< Which of them holds it.
    char separator_ = ',';
    std::vector<Row> rows_;
    std::vector<Place> places_;
};

/// One line, with its newline. No spreadsheet takes a cell of it for a formula.
std::string csv_line(const std::vector<std::string>& cells);

}  // namespace judge
