// Seeds: docs/example-class/*.csv tests/base/csv_test.cpp tests/lms/sheet_test.cpp
// Words: judge/base/csv.cpp judge/lms/sheet_columns.cpp judge/course/team_map.cpp
#include "judge/base/encoding.hpp"
#include "judge/course/team_map.hpp"
#include "judge/lms/sheet.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace judge::fuzz {
namespace {

void try_table(const std::string& bytes) {
    const Table table(bytes);
    require(table.with({}) == bytes, "without changes every byte stays");
    Table::Changes changes;
    for (std::size_t row = 0; row < table.rows().size(); ++row) {
        changes[{row, 2}] = "7,50";
    }
    const std::string changed = table.with(changes);
    // Other bytes may show another encoding, and other cells another separator.
    if (decode_text(bytes).encoding.empty() && !bytes.ends_with("sep=")) {
        const Table again(changed);
        for (std::size_t row = 0; again.separator() == table.separator() && row < table.rows().size();
             ++row) {
            require(row < again.rows().size() && again.cell(row, 2) == "7,50" &&
                        again.cell(row, 1) == table.cell(row, 1),
                    "a change reads back, and its neighbour stays");
        }
    }
}

void try_sheet(const fs::path& file, const SheetChoices& choices) {
    const Sheet sheet(file, choices);
    std::map<std::size_t, std::string> cells;
    for (std::size_t row = 0; row < sheet.rows().size(); ++row) {
        cells[row] = sheet.cell_for(1, 3);
        require(number_in(cells[row]).has_value(), "a grade is a number");
    }
    put("filled.csv", sheet.filled(cells));
}

}  // namespace

void try_input(std::string_view input) {
    may_refuse<ValueError>([&] { try_table(std::string(input)); });
    const fs::path file = put("sheet.csv", input);
    may_refuse<InputError>([&] { try_sheet(file, {}); });
    may_refuse<InputError>([&] { try_sheet(file, {.column = "grade", .id_column = "id", .out_of = 10}); });
    may_refuse<InputError>([&] {
        const std::vector<Submission> submissions = {{.label = "Team 1", .id = "1"},
                                                     {.label = "a", .name = "Ada"}};
        for (const auto& [submission, ids] : read_team_map(file, submissions).ids_of_submission) {
            require(submission < submissions.size() && !ids.empty(), "a map matches submissions to students");
        }
    });
}

}  // namespace judge::fuzz
