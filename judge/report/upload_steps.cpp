#include "judge/report/upload_steps.hpp"

#include <fmt/format.h>

#include "judge/base/words.hpp"
#include "judge/lms/moodle_upload.hpp"

namespace judge {
namespace {

constexpr const char* moodles_box =
    "'Allow updating records that have been modified more recently in Moodle than in the spreadsheet'";

std::string in_folder(const Gradebook& book, const fs::path& name) {
    return display_path(book.folder / name);
}

/// Moodle's form assumes UTF-8 and commas.
std::string form_settings(const Sheet& sheet) {
    const std::map<char, std::string> separators = {{';', "semicolon"}, {'\t', "tab"}, {':', "colon"}};
    const Table& table = sheet.table();
    return (separators.contains(table.separator())
                ? fmt::format(" Set 'Separator' to {}.", separators.at(table.separator()))
                : "") +
           (table.encoding().empty() ? "" : fmt::format(" Set 'Encoding' to {}.", table.encoding()));
}

void add_moodle_comments(const Gradebook& book, const Sheet& sheet, UploadGuide& guide) {
    const std::string file = in_folder(book, filled_sheet_name(sheet));
    // Moodle has no record for such a row, so the comment was typed in the sheet.
    const bool has_typed_comments = std::ranges::any_of(
        sheet.rows(), [](const SheetRow& row) { return !row.comment.empty() && row.is_new_to_moodle; });
    if (book.fills_comments || has_typed_comments) {
        guide.steps.push_back(
            fmt::format("For the comments, choose 'Upload grading worksheet', and give it {}.{} Moodle skips "
                        "a student if anything was uploaded or edited for them since you downloaded the "
                        "worksheet. In that case download it again, and grade again. Or tick {}, which can "
                        "replace comments that you wrote in Moodle.",
                        file, form_settings(sheet), moodles_box));
    } else if (sheet.columns().comments) {
        guide.remarks.push_back(
            fmt::format("If you upload {} instead, do that first. After any other upload, Moodle skips its "
                        "rows unless you tick {}, which can erase comments that you wrote in Moodle.",
                        file, moodles_box));
    }
    if (!book.fills_comments && sheet.columns().comments) {
        guide.remarks.emplace_back("To show the feedback in Moodle's comment box too, add --comments.");
    }
}

void add_moodle_grades(const Gradebook& book, const Sheet& sheet, UploadGuide& guide) {
    if (!is_moodle_worksheet(sheet)) {
        guide.steps.emplace_back(
            "Download the worksheet again, and grade with that. Moodle refuses this one, because it lacks "
            "the column 'Last modified (grade)'.");
        return;
    }
    add_moodle_comments(book, sheet, guide);
    guide.steps.push_back(fmt::format(
        "For the grades, choose 'Upload grading worksheet', and give it {}. No box needs a tick, also after "
        "a regrade. It replaces grades that you changed in Moodle, so read the list before you confirm.",
        in_folder(book, grades_only_name(sheet))));
    std::vector<std::string> zeros;
    for (const auto& [row, cell] : book.sheet_cells) {
        if (number_in(cell) == 0.0) {
            zeros.push_back(sheet.rows()[row].id);
        }
    }
    if (!zeros.empty()) {
        guide.remarks.insert(
            guide.remarks.begin(),
            "Some Moodle versions skip a grade of 0, so check that these arrive: " + some_of(zeros));
    }
}

}  // namespace

fs::path filled_sheet_name(const Sheet& sheet) {
    fs::path name = "upload" / sheet.file().filename();
    return sheet.table().worksheet_name().empty() ? name : name.replace_extension(".csv");
}

fs::path grades_only_name(const Sheet& sheet) {
    return fs::path("upload") / (sheet.file().stem().native() + "-grades-only.csv");
}

UploadGuide upload_guide_for(const Gradebook& book) {
    UploadGuide guide;
    if (const auto unmarked = std::ranges::count_if(book.students, &Student::lacks_only_marks);
        unmarked > 0) {
        guide.steps.push_back(
            fmt::format("First finish the marking. Without it, {} no grade.",
                        unmarked == 1 ? "1 student gets" : fmt::format("{} students get", unmarked)));
    }
    if (book.sheet && !book.sheet_cells.empty() && book.sheet->platform() == Platform::moodle) {
        add_moodle_grades(book, *book.sheet, guide);
    } else if (book.sheet && !book.sheet_cells.empty() && book.sheet->platform() == Platform::canvas) {
        guide.steps.push_back(fmt::format("For the grades, choose 'Import' in the gradebook, and give it {}.",
                                          in_folder(book, filled_sheet_name(*book.sheet))));
    }
    if (book.feedback_files.empty()) {
        return guide;
    }
    const bool is_moodle = book.submitted.platform == Platform::moodle;
    guide.steps.push_back(fmt::format("For the feedback, choose {}, and give it {}.",
                                      is_moodle ? "'Upload multiple feedback files in a zip'"
                                                : "'Re-Upload Submissions' on the assignment's page",
                                      in_folder(book, feedback_zip)));
    if (!is_moodle) {
        guide.remarks.emplace_back(
            "Canvas gives each feedback file the name of the student's own file. Tell your students so.");
    }
    return guide;
}

}  // namespace judge
