#include <fmt/format.h>

#include "judge/base/words.hpp"
#include "judge/course/marks/table.hpp"
#include "tests/support/workspace.hpp"

namespace judge::test {
namespace {

class MarksTables : public ::testing::Test {
protected:
    /// Imports the table. Returns all marks that are saved then, and any warnings; or else the faults.
    std::string import(const std::string& text, const std::string& name = "marks.csv") try {
        const Assignment assignment{.tasks = {{.points = 8}}, .manual = {{.name = "style", .points = 2}}};
        const std::vector<Enrolment> students = {{.id = "007"}, {.id = "8"}, {.id = "ada"}};
        const TableImport plan =
            plan_import(read_marks_tables({here.write(name, text)}, assignment, students, nullptr).front(),
                        journal, here / "");
        if (!plan.change.edits.empty()) {
            journal.append(plan.change);
        }
        std::vector<std::string> parts;
        for (const auto& [student, marks] : journal.marks_by_student()) {
            for (const auto& [key, mark] : marks) {
                parts.push_back(fmt::format("{} {}={}", student, name_of_mark(key), mark.text));
            }
        }
        parts.insert(parts.end(), plan.warnings.begin(), plan.warnings.end());
        return join(parts, ", ");
    } catch (const InputError& error) {
        return error.what();
    }

    Workspace here;
    Journal journal{here / journal_file};
};

TEST_F(MarksTables, ATableIsReadAsASpreadsheetSavesIt) {
    for (const char* text :
         {"id,style,adjust,comment\n007,\"1,5\",,Zoë\nada,,-1,\n",
          "\xEF\xBB\xBFID;Name;Style;Adjust;Comment;\r\n7;Al;1,5;;Zoë;\r\n;;;;;\r\nADA;;;-1\r\n8;Bo;;;;\r\n",
          "comment\tmanual:style\t id \tadjust\nZoë\t 1,5 \t'007\t\n\t\tada\t-1"}) {
        fs::remove(here / journal_file);
        journal = Journal(here / journal_file);
        EXPECT_EQ(import(text), "007 comment=Zoë, 007 style=1,5, ada adjust=-1") << text;
    }
}

TEST_F(MarksTables, EveryFaultIsRefusedWithItsLine) {
    for (const auto& [text, words] : std::map<std::string, std::string>{
             {"id,style\n8,2\nada,2.5", "marks.csv:3: style: 2.5 is over the maximum; give 0 to 2"},
             {"id,style\n8,-1", "marks.csv:2: style: "},
             {"id,style\n8,good", "marks.csv:2: style: "},
             {"id,adjust\n8,-11", "marks.csv:2: adjust: -11 is more than the assignment is worth"},
             {"id,style\n\n9,1", "marks.csv:3: nobody has the id '9'"},
             {"id,style\n,1", "marks.csv:2: this row has marks, but no id"},
             {"id,stile\n8,1", "marks.csv:1: unknown column 'stile'; did you mean 'style'?"},
             {"id,style,Style\n8,1,2", "marks.csv:1: there are two columns"},
             {"student,style\n8,1", "marks.csv:1: this table has no column 'id'"},
             {"id,style\n8,1,5", "marks.csv:2: '5' is under no header"},
             {"id,style\n8,1\n8,2", "marks.csv:3: style: line 2 of"},
             {"", "marks.csv: "}}) {
        EXPECT_THAT(import(text), HasSubstr(words));
    }
    EXPECT_THAT(import("id,style\n8,3\n9,1"), AllOf(HasSubstr("marks.csv:2: "), HasSubstr("marks.csv:3: ")));
    EXPECT_THAT(journal.changes(), IsEmpty());
}

TEST_F(MarksTables, TheSameTableNeverUndoesALaterCorrection) {
    EXPECT_EQ(import("id,style\n8,1"), "8 style=1");
    journal.append(
        {.edits = {{.student = "8", .key = "manual:style", .from = {.text = "1"}, .to = {.text = "2"}}}});
    EXPECT_THAT(import("id,style\n8,1"),
                AllOf(HasSubstr("8 style=2, "), HasSubstr("the later ones count: 8")));
    EXPECT_THAT(import("id,style\n8,0"),
                AllOf(HasSubstr("8 style=0, "), HasSubstr("replaces marks that were given elsewhere: 8")));
}

TEST_F(MarksTables, EachTableRemembersWhatItGave) {
    EXPECT_EQ(import("id,adjust\n8,-3", "one.csv"), "8 adjust=-3");
    EXPECT_EQ(import("id,adjust\n8,-3", "other.csv"), "8 adjust=-3");
    EXPECT_EQ(import("id,adjust\n8,", "one.csv"), "8 adjust=-3");
    EXPECT_EQ(import("id,adjust\n8,-2", "other.csv"), "8 adjust=-2");
    EXPECT_THAT(import("id,adjust\n8,-3", "one.csv"), HasSubstr("8 adjust=-2, "));
    journal.append(
        {.edits = {{.student = "8", .key = "adjust", .from = {.text = "-2"}, .to = {.text = "1"}}}});
    EXPECT_THAT(import("id,adjust\n8,-2", "other (copy).csv"), HasSubstr("8 adjust=1, "));
}

TEST_F(MarksTables, AnEmptyCellTakesBackOnlyThatTablesOwnMark) {
    EXPECT_EQ(import("id,style\n8,1\nada,", "one.csv"), "8 style=1");
    EXPECT_EQ(import("id,style\n8,\nada,2", "other.csv"), "8 style=1, ada style=2");
    EXPECT_EQ(import("id,style\nada,", "one.csv"), "8 style=1, ada style=2");
    EXPECT_THAT(import("id,style\n8,", "one.csv"),
                AllOf(::testing::StartsWith("ada style=2, "), HasSubstr("which are removed: 8")));
}

}  // namespace
}  // namespace judge::test
