// Seeds: tests/compatibility/marks-1/*.csv tests/compatibility/marks-1/*/marks.jsonl
// tests/course/marks_table_test.cpp Words: judge/course/marks/journal.cpp judge/course/marks/json.hpp
// judge/course/marks/mark.hpp
#include <cmath>

#include "judge/course/marks/table.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace judge::fuzz {

void try_input(std::string_view input) {
    const Assignment assignment{.tasks = {{.points = 8}}, .manual = {{.name = "style", .points = 2}}};
    const auto try_mark = [&](const std::string& key, const Mark& mark) {
        Override own;
        apply_mark(key, mark, assignment, own);
        require(own.manual["style"] >= 0 && own.manual["style"] <= 2 && std::abs(own.adjustment()) <= 10,
                "a mark stays in its range");
    };
    may_refuse<InputError>([&] {
        const std::vector<MarksTable> tables =
            read_marks_tables({put("marks.csv", input)}, assignment, {{.id = "007"}, {.id = "8"}}, nullptr);
        for (const MarksTable::Cell& cell : tables.front().cells) {
            if (cell.mark.is_set()) {
                try_mark(cell.key, cell.mark);
            }
        }
    });
    may_refuse<InputError>([&] {
        Journal journal(put(journal_file, input));
        for (const auto& [student, marks] : journal.marks_by_student()) {
            for (const auto& saved : marks) {
                may_refuse<ValueError>([&] { try_mark(saved.first, saved.second); });
            }
        }
        journal.append({.edits = {{.student = "8",
                                   .key = "adjust",
                                   .from = journal.mark_of("8", "adjust"),
                                   .to = {.text = "1"}}}});
        require(Journal(scratch() / journal_file).marks_by_student() == journal.marks_by_student(),
                "a change reads back, and the others stay");
    });
}

}  // namespace judge::fuzz
