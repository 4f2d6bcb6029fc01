#include "tests/support/class.hpp"

namespace judge::test {
namespace {

class Workbooks : public WithClass {
protected:
    /// Style 1 is a date and a time, and style 2 a number of five digits. The first sheet is hidden.
    static Files parts_with(const std::string& rows, const std::string& settings = "") {
        return {
            {"xl/workbook.xml", R"(<workbook xmlns:r="r">)" + settings + R"(<sheets>
                   <sheet name="Old" state="hidden" r:id="c"/><sheet name="Class" r:id="a"/><sheet name="Notes" r:id="b"/>
                 </sheets></workbook>)"},
            {"xl/_rels/workbook.xml.rels", R"(<Relationships><Relationship Id="a" Target="worksheets/2.xml"/>
                   <Relationship Id="b" Target="/xl/worksheets/1.xml"/><Relationship Id="c" Target="worksheets/1.xml"/>
                 </Relationships>)"},
            {"xl/styles.xml", R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts>
                   <cellXfs><xf numFmtId="0"/><xf numFmtId="22"/><xf numFmtId="164"/></cellXfs></styleSheet>)"},
            {"xl/sharedStrings.xml", R"(<x:sst><x:si><x:t>id</x:t></x:si>
                   <x:si><x:r><x:t>Zoë</x:t></x:r><x:r><x:t> </x:t></x:r><x:r><x:t>"Z", Example</x:t></x:r></x:si></x:sst>)"},
            {"xl/worksheets/1.xml",
             "<worksheet><sheetData><row>" + text("other") + "</row></sheetData></worksheet>"},
            {"xl/worksheets/2.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"}};
    }

    static std::string text(const std::string& value) {
        return R"(<c t="inlineStr"><is><t>)" + value + "</t></is></c>";
    }

    [[nodiscard]] Outcome grade_by(const Files& parts) const {
        here.write("roster.xlsx", zip_of(parts));
        return grade({{"00042.c", right}, {"20260001234.c", half_right}}, {"--sheet", "roster.xlsx"});
    }

    const std::string headers = R"(<row r="2"><c r="A2" t="s"><v>0</v></c>)" + text("name") +
                                text("submitted") + text("bonus") + text("mark /20") + "</row>";
};

TEST_F(Workbooks, ARosterIsReadAsItIsShownAndComesBackAsCsv) {
    problem = here.write("week.yaml", "problems: [p]\ndeadline: 2026-10-04 23:59 UTC\nlate: {penalty: 10%}");
    const Outcome result = grade_by(parts_with(
        headers +
        R"(<row r="3"><c s="2"><v>42</v></c><c t="s"><v>1</v></c><c s="1"><v>46299.99930555556</v></c><c><f>0-1</f><v>-1</v></c></row>
           <row r="5"><c><v>2.0260001234E10</v></c>)" +
        text("=Bo") + R"(<c s="1"><v>46300.25</v></c><c r="D5"><v>0.30000000000000004</v></c></row>)"));
    EXPECT_EQ(grades(result), (Lines{"00042 graded 100", "20260001234 graded 45"}));
    EXPECT_EQ(here.read("out/upload/roster.csv"),
              "\xEF\xBB\xBFid,name,submitted,bonus,mark /20\r\n"
              "00042,\"Zoë \"\"Z\"\", Example\",2026-10-04 23:59:00,-1,20.00\r\n"
              "20260001234,'=Bo,2026-10-05 06:00:00,0.3,9.00\r\n");
    EXPECT_THAT(result["/warnings"], HasSubstr("only the first sheet, 'Class', was read"));
}

TEST_F(Workbooks, DatesCanCountFrom1904) {
    ASSERT_EQ(grade_by(parts_with(
                           headers + R"(<row><c s="2"><v>42</v></c><c r="C3" s="1"><v>44837.5</v></c></row>)",
                           R"(<workbookPr date1904="1"/>)"))
                  .status,
              0);
    EXPECT_THAT(here.read("out/upload/roster.csv"), HasSubstr("00042,,2026-10-04 12:00:00,,20.00"));
}

TEST_F(Workbooks, WhatCannotBeReadIsRefused) {
    expect_refusal(grade_by({{"content.xml", "<office/>"}}), "roster.xlsx: this is not an .xlsx workbook");
    expect_refusal(grade_by(parts_with("<row>")), "damaged");
    expect_refusal(grade_by(parts_with(R"(<row><c t="s"><v>9</v></c></row>)")), "damaged");
    expect_refusal(grade_by(parts_with("<row>" + text("Read me") + "</row>")),
                   "to use 'Notes', move it to the front");
    std::string far;
    for (int row = 0; row < 200; ++row) {
        far += R"(<row><c r="XFD1"><v>1</v></c></row>)";
    }
    expect_refusal(grade_by(parts_with(far)), "over the limit");
}

}  // namespace
}  // namespace judge::test
