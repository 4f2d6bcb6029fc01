#include "judge/base/csv.hpp"

#include <gmock/gmock.h>

#include "judge/base/errors.hpp"

namespace judge::test {
namespace {

using namespace std::string_literals;
using Rows = std::vector<Table::Row>;

TEST(Csv, SeparatorsQuotesAndLineEnds) {
    const Rows wanted = {{"id", "name", "mark"}, {"1", "Sample, \"Al\"\nJr", ""}};
    for (const char* text :
         {"id,name,mark\n1,\"Sample, \"\"Al\"\"\nJr\",\n",
          "\xEF\xBB\xBFid;name;mark\r\n\r\n1;\"Sample, \"\"Al\"\"\nJr\";\r\n;;\r\n",
          "id\tname\tmark\r1\t\"Sample, \"\"Al\"\"\nJr\"\t", "id:name:mark\n1:\"Sample, \"\"Al\"\"\nJr\":\n",
          "sep=|\nid|name|mark\n 1 | \"Sample, \"\"Al\"\"\nJr\"|\n"}) {
        EXPECT_EQ(Table(text).rows(), wanted) << text;
    }
}

TEST(Csv, AChangeLeavesEveryOtherByte) {
    const Table::Changes change = {{{1, 1}, "8,5"}};
    EXPECT_EQ(Table("id;mark;x\r\nZo\xEB; ; \"a\" \r\n\r\n").with(change),
              "id;mark;x\r\nZo\xEB;8,5; \"a\" \r\n\r\n");
    EXPECT_EQ(Table("id,mark\n1,").with(change), "id,mark\n1,\"8,5\"");
    EXPECT_EQ(Table("id;mark\n1\n2\n").with(change), "id;mark\n1;8,5\n2\n");
    EXPECT_EQ(Table("\"id\";\"mark\"\n\"1\";\n").with(change), "\"id\";\"mark\"\n\"1\";\"8,5\"\n");
    // The second row's first character holds the byte of a tab.
    EXPECT_EQ(Table("\xFF\xFEi\0\t\0m\0\n\0\t\x4E\t\0\n\0"s).with({{{1, 1}, "8"}}),
              "\xFF\xFEi\0\t\0m\0\n\0\t\x4E\t\0"
              "8\0\n\0"s);
}

TEST(Csv, AnOpenQuoteIsRefused) {
    EXPECT_THAT([] { Table("id,name\n1,\"Al\n2,Bo\n"); },
                ::testing::ThrowsMessage<ValueError>(::testing::HasSubstr("line 2")));
}

TEST(Csv, NoCellIsAFormula) {
    EXPECT_EQ(csv_line({"=1+1", " @x", "-2", "+3", "a;=b", "a,\"b\"", "a=b"}),
              "'=1+1,' @x,'-2,'+3,\"a;'=b\",\"a,\"\"b\"\"\",a=b\n");
}

}  // namespace
}  // namespace judge::test
