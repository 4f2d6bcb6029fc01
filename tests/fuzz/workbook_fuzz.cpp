// Seeds: tests/fuzz/seeds/workbook.txt
// Words: judge/base/workbook.cpp
#include "judge/base/archive.hpp"
#include "judge/base/csv.hpp"
#include "judge/base/words.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace judge::fuzz {

void try_input(std::string_view input) {
    std::vector<ArchiveEntry> parts;
    for (const auto& [name, contents] : files_in(input)) {
        if (is_one_of(name, "workbook.xml _rels/workbook.xml.rels styles.xml sharedStrings.xml 1.xml")) {
            parts.push_back({.name = "xl/" + name, .contents = contents});
        }
    }
    may_refuse<ValueError>([&] {
        const Worksheet worksheet = read_workbook(memory_file(make_zip(parts)));
        require(Table(worksheet).rows().size() <= worksheet.rows.size(), "no cell's text starts a row");
    });
}

}  // namespace judge::fuzz
