#include "judge/lms/moodle_upload.hpp"

#include <fmt/format.h>

#include "judge/base/encoding.hpp"
#include "judge/base/sha256.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

/// In English, the only language in which Moodle reads a date. Spreadsheets leave this form alone.
constexpr const char* after_any_change = "Thursday, 31 December 2099, 11:59 PM";

constexpr std::string_view signature_start = "(automatic feedback ";

/// Ends a comment of ours. It no longer fits once a teacher has changed the text. Moodle's export changes
/// only the white space.
std::string signature_for(std::string text) {
    std::erase_if(text, is_whitespace);
    return fmt::format("{}{})", signature_start, sha256_hex(decode_name(text)).substr(0, 6));
}

/// As ASCII, so that it fits a sheet in any encoding. A spreadsheet could take "=+-@" for a formula.
std::string as_html_text(std::string_view text) {
    std::string html;
    while (!text.empty()) {
        const Character next = first_character(text).value_or(Character{.code = U'?'});
        const bool is_plain =
            next.length == 1 && next.code >= ' ' && !contains("<>&\"\\=+-@", text.substr(0, 1));
        if (next.code == '\n') {
            html += "<br>";
        } else {
            html += is_plain ? std::string(1, static_cast<char>(next.code))
                             : fmt::format("&#{};", static_cast<std::uint32_t>(next.code));
        }
        text.remove_prefix(next.length);
    }
    return html;
}

std::string as_comment(std::string text) {
    // With its markup it must fit a spreadsheet's cell, or saving the sheet would cut it off.
    constexpr std::size_t longest = 5000;
    if (text.size() > longest) {
        text = text.substr(0, text.rfind('\n', longest) + 1) + "\nThe rest is in your feedback file.\n";
    }
    return fmt::format("<pre>{}</pre>", as_html_text(text + "\n" + signature_for(text)));
}

}  // namespace

bool is_moodle_worksheet(const Sheet& sheet) {
    return sheet.platform() == Platform::moodle && sheet.columns().graded_at;
}

std::string grades_only_worksheet(const Sheet& sheet, const Sheet::Cells& grades) {
    const SheetColumns& columns = sheet.columns();
    std::string text = std::string(utf8_bom) + csv_line({sheet.header(columns.id), sheet.column_name(),
                                                         sheet.header(columns.graded_at.value_or(0))});
    for (const auto& [row, grade] : grades) {
        // Moodle reads a decimal point in every language, and a comma only in some.
        text += csv_line({sheet.rows()[row].id_as_written, replace_all(grade, ",", "."), after_any_change});
    }
    return text;
}

bool has_teachers_comment(const SheetRow& row) {
    const std::size_t end = row.comment.rfind(signature_start);
    return !row.comment.empty() &&
           (end == std::string::npos || row.comment.substr(end) != signature_for(row.comment.substr(0, end)));
}

std::string worksheet_with_comments(const Sheet& sheet, const Sheet::Cells& grades,
                                    const Sheet::Cells& feedback) {
    const std::size_t comments = sheet.columns().comments.value_or(0);
    const std::size_t graded_at = sheet.columns().graded_at.value_or(0);
    Table::Changes changes;
    for (std::size_t index = 0; index < sheet.rows().size(); ++index) {
        const SheetRow& row = sheet.rows()[index];
        if (feedback.contains(index) && !has_teachers_comment(row)) {
            changes[{row.index, comments}] = as_comment(feedback.at(index));
            if (row.graded_at) {
                const std::string time = format_instant(Instant(row.graded_at->reading.time_since_epoch()));
                changes[{row.index, graded_at}] = time.substr(0, time.size() - 1);  // Not in UTC.
            }
        } else if (!row.comment.empty()) {
            changes[{row.index, graded_at}] = "-";
        }
    }
    return sheet.filled(grades, changes);
}

}  // namespace judge
