// The worksheets that Moodle takes back.
//
// Moodle skips a row if it changed its own record after the row's "Last modified (grade)", and every upload
// changes that record. If it takes a row, it also takes the row's comment, even a blank one. And it exports
// comments without their links and layout. So one file cannot both always bring the grades and never harm a
// comment, and we write two.
#pragma once

#include "judge/lms/sheet.hpp"

namespace judge {

/// Whether `sheet` is Moodle's, with the columns that its importer requires.
bool is_moodle_worksheet(const Sheet& sheet);

/// The grades without the comments column, dated so that Moodle takes them at any time.
std::string grades_only_worksheet(const Sheet& sheet, const Sheet::Cells& grades);

/// False if the cell is empty, or holds nothing but a comment of ours.
bool has_teachers_comment(const SheetRow& row);

/// The whole sheet, with `feedback` as comments. Moodle skips the rows that were changed there since the
/// download, and those whose comment is not replaced here.
std::string worksheet_with_comments(const Sheet& sheet, const Sheet::Cells& grades,
                                    const Sheet::Cells& feedback);

}  // namespace judge
