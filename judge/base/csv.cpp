#include "judge/base/csv.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "judge/base/archive.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/files.hpp"
#include "judge/base/printable.hpp"
#include "judge/base/units.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

/// Moodle also offers the colon, which other files have only in their text. So it comes last.
constexpr std::string_view separators = ",;\t:";

class Scanner {
public:
    Scanner(std::string_view text, std::size_t start, char separator)
        : text_(text), at_(start), ends_{separator, '\r', '\n'} {}

    [[nodiscard]] bool at_end() const { return at_ >= text_.size(); }

    Table::Place next_row() {
        Table::Place row{.line = line_};
        row.cells.push_back(next_cell());
        while (!at_end() && text_[at_] == ends_.front()) {
            ++at_;
            row.cells.push_back(next_cell());
        }
        at_ += text_.substr(at_).starts_with("\r\n") ? 2 : 1;
        ++line_;
        return row;
    }

private:
    Table::Span next_cell() {
        Table::Span cell{.start = at_};
        at_ = std::min(text_.find_first_not_of(' ', at_), text_.size());
        cell.is_quoted = !at_end() && text_[at_] == '"';
        while (!at_end() && text_[at_] == '"') {
            const std::size_t closing = text_.find('"', at_ + 1);
            if (closing == std::string_view::npos) {
                throw ValueError(fmt::format(
                    "a quote that opens on line {} is never closed; export the file again", line_));
            }
            line_ += static_cast<int>(std::ranges::count(text_.substr(at_, closing - at_), '\n'));
            at_ = closing + 1;
        }
        cell.end = at_ = std::min(text_.find_first_of(ends_, at_), text_.size());
        return cell;
    }

    std::string_view text_;
    std::size_t at_;
    std::string ends_;
    int line_ = 1;
};

std::vector<Table::Place> scan(std::string_view text, std::size_t start, char separator) {
    std::vector<Table::Place> rows;
    for (Scanner scanner(text, start, separator); !scanner.at_end();) {
        rows.push_back(scanner.next_row());
    }
    return rows;
}

/// Excel reads the separator from a first line such as "sep=;".
bool names_its_separator(std::string_view text) {
    return text.starts_with("sep=") && text.size() > 4;
}

/// The first lines that hold anything, with what is in quotes blotted out.
std::vector<std::string> opening_lines(std::string_view text) {
    std::string unquoted;
    bool is_in_quotes = false;
    for (const char c : text.substr(0, kilobytes(16).count)) {
        is_in_quotes = is_in_quotes != (c == '"');
        unquoted += is_in_quotes ? '"' : c;
    }
    return split(with_unix_newlines(unquoted), '\n');
}

/// The one that the most lines have, since a title may come first; then the one that the first line has most.
char find_separator(std::string_view text) {
    if (names_its_separator(text)) {
        return text[4];
    }
    const std::vector<std::string> lines = opening_lines(text);
    return *std::ranges::max_element(separators, {}, [&](char separator) {
        const auto count_in = [&](const std::string& line) {
            const std::ptrdiff_t count = std::ranges::count(line, separator);
            return separator == ':' ? std::min<std::ptrdiff_t>(count / 2, 1) : count;
        };
        return std::pair(std::ranges::count_if(lines, count_in), lines.empty() ? 0 : count_in(lines.front()));
    });
}

std::string value_of(std::string_view text, const Table::Span& cell) {
    std::string_view value = trim(text.substr(cell.start, cell.end - cell.start));
    if (!cell.is_quoted || !value.ends_with('"')) {
        return std::string(value);
    }
    value = trim(value.substr(1, value.size() - 2));
    return replace_all(std::string(value), "\"\"", "\"");
}

std::string in_quotes(const std::string& text) {
    return '"' + replace_all(text, "\"", "\"\"") + '"';
}

/// No spreadsheet takes it for a formula.
std::string as_csv_cell(std::string text) {
    constexpr std::string_view formula_starts = "=+-@";
    if (trim(text).find_first_of(formula_starts) == 0) {
        text.insert(0, "'");
    }
    // A spreadsheet that is set to semicolons would start a cell there, whatever the quotes.
    for (std::size_t at = text.find(';'); at != std::string::npos; at = text.find(';', at + 1)) {
        if (trim(std::string_view(text).substr(at + 1)).find_first_of(formula_starts) == 0) {
            text.insert(at + 1, "'");
        }
    }
    return text.find_first_of(",;\"\r\n") == std::string::npos ? text : in_quotes(text);
}

/// A dash or a negative number is no formula, and a platform must be able to read it.
std::string as_csv_value(const std::string& cell) {
    return cell.starts_with('-') && cell.find_first_not_of("0123456789.", 1) == std::string::npos
               ? cell
               : as_csv_cell(cell);
}

}  // namespace

Table::Table(const Worksheet& worksheet) : bytes_(utf8_bom), worksheet_name_(worksheet.name) {
    std::size_t width = 0;
    for (const auto& [number, cells] : worksheet.rows) {
        width = std::max(width, cells.size());
    }
    if (width * worksheet.rows.size() > Worksheet::most_cells) {
        throw ValueError("this sheet has a cell far to the right of the others; remove it");
    }
    for (auto [number, cells] : worksheet.rows) {
        cells.resize(width);
        Place& place = places_.emplace_back(Place{.line = number});
        Row& row = rows_.emplace_back();
        for (const std::string& cell : cells) {
            const std::size_t start = (bytes_ += row.empty() ? "" : ",").size();
            place.cells.push_back({.start = start, .end = (bytes_ += as_csv_value(cell)).size()});
            row.push_back(decode_name(trim(cell)));
        }
        bytes_ += "\r\n";
    }
    if (!worksheet.others.empty()) {
        other_sheets_remark_ = fmt::format(
            "only the first sheet, '{}', was read; to use {}, move it to the front", worksheet.name,
            worksheet.others.size() > 1 ? "another" : "'" + worksheet.others.front() + "'");
    }
}

Table::Table(std::string bytes, const std::string& code_page) : bytes_(std::move(bytes)) {
    const DecodedText text = decode_text(bytes_, code_page);
    encoding_ = bytes_.starts_with(utf8_bom) ? "" : text.encoding;
    is_encoding_guessed_ = text.is_guess;
    if (contains(text.utf8, {"\0", 1})) {
        throw ValueError(
            "this is not text; if it is a workbook, save it as .xlsx or CSV, without a password");
    }
    separator_ = find_separator(text.utf8);

    // The marks that part cells are ASCII in every encoding, so the bytes have the same shape as the text.
    std::string shape = bytes_;
    std::size_t start = bytes_.starts_with(utf8_bom) ? utf8_bom.size() : 0;
    if (text.encoding == "UTF-16") {
        unit_ = 2;
        ascii_byte_ = bytes_.starts_with("\xFE\xFF") || bytes_.front() == '\0' ? 1 : 0;
        start = has_utf16_mark(bytes_) ? 1 : 0;
        shape.clear();
        for (std::size_t at = 0; at + 1 < bytes_.size(); at += 2) {
            shape += bytes_[at + 1 - ascii_byte_] == '\0' ? bytes_[at + ascii_byte_] : '?';
        }
    }
    std::vector<Place> in_bytes = scan(shape, start, separator_);
    const std::vector<Place> in_text = scan(text.utf8, 0, separator_);
    if (in_bytes.size() != in_text.size()) {
        throw ValueError("its encoding is not known; save it as UTF-8");
    }

    for (std::size_t index = names_its_separator(text.utf8) ? 1 : 0; index < in_text.size(); ++index) {
        Row row;
        for (const Span& cell : in_text[index].cells) {
            row.push_back(decode_name(value_of(text.utf8, cell)));
        }
        if (!std::ranges::all_of(row, &std::string::empty)) {
            rows_.push_back(std::move(row));
            places_.push_back(std::move(in_bytes[index]));
        }
    }
}

void Table::pass_over_titles() {
    const auto width = [](const Row& row) { return std::ssize(row) - std::ranges::count(row, ""); };
    const auto opening = std::span(rows_).first(std::min<std::size_t>(rows_.size(), 10));
    const auto headers = std::ranges::find_if(opening, [&](const Row& row) {
        return 2 * width(row) > width(*std::ranges::max_element(opening, {}, width));
    });
    places_.erase(places_.begin(), places_.begin() + (headers - opening.begin()));
    rows_.erase(rows_.begin(), rows_.begin() + (headers - opening.begin()));
}

std::string_view Table::cell(std::size_t row, std::size_t column) const {
    return column < rows_[row].size() ? std::string_view(rows_[row][column]) : "";
}

std::string Table::with(const Changes& changes) const {
    std::string result;
    std::size_t copied = 0;
    std::map<std::size_t, std::size_t> cells_added;
    for (const auto& [where, text] : changes) {
        const auto [row, column] = where;
        const std::vector<Span>& cells = places_[row].cells;
        const Span cell =
            column < cells.size() ? cells[column] : Span{.start = cells.back().end, .end = cells.back().end};
        result.append(bytes_, copied, (cell.start * unit_) - copied);
        copied = cell.end * unit_;
        for (; cells.size() + cells_added[row] <= column; ++cells_added[row]) {
            result += encoded({&separator_, 1});
        }
        const bool quotes_all =
            std::ranges::all_of(places_.front().cells, &Span::is_quoted) && cells.front().is_quoted;
        const bool needs_quotes = text.find_first_of({separator_, '"'}) != std::string::npos;
        result += encoded(cell.is_quoted || quotes_all || needs_quotes ? in_quotes(text) : text);
    }
    return result.append(bytes_, copied);
}

std::string Table::encoded(std::string_view ascii) const {
    std::string bytes(ascii.size() * unit_, '\0');
    for (std::size_t at = 0; at < ascii.size(); ++at) {
        bytes[(at * unit_) + ascii_byte_] = ascii[at];
    }
    return bytes;
}

Table read_table(const fs::path& file, Bytes most, const std::string& code_page) {
    std::string bytes = read_input_file(file, most);
    return starts_like_archive(bytes) ? Table(read_workbook(memory_file(bytes)))
                                      : Table(std::move(bytes), code_page);
}

std::string csv_line(const std::vector<std::string>& cells) {
    std::vector<std::string> written;
    written.reserve(cells.size());
    for (const std::string& cell : cells) {
        written.push_back(as_csv_cell(printable(cell)));
    }
    return join(written, ",") + "\n";
}

}  // namespace judge
