#include "judge/grading/test_files.hpp"

#include "judge/base/encoding.hpp"
#include "tests/support/workspace.hpp"

namespace judge::test {
namespace {

using namespace std::string_literals;

class TestFiles : public ::testing::Test {
protected:
    [[nodiscard]] TestData read(const std::string& bytes, const Problem& problem = {},
                                const std::string& likely = "") const {
        return read_test_files({.input = here.write("1.in", bytes), .answer = here.write("1.ans", bytes)},
                               problem, likely);
    }

    Workspace here;
};

TEST_F(TestFiles, AreReadLikeCleanOnes) {
    for (const std::string& bytes :
         {"é\n2\n"s, "é\r\n2\r\n"s, "\xEF\xBB\xBFé\n2\n"s, "é\r2\r"s, "\xE9\r\n2\r\n"s,
          "\xFF\xFE\xE9\0\r\0\n\0"
          "2\0\r\0\n\0"s}) {
        const TestData data = read(bytes, {.encoding = parse_encoding("cp1252")});
        EXPECT_EQ(data.input.read_all() + data.answer.read_all(), "é\n2\né\n2\n");
        EXPECT_FALSE(data.has_guessed_encoding);
    }
}

TEST_F(TestFiles, KeepTheirBytesWhereThoseCount) {
    const std::string bytes = "\xEF\xBB\xBFx\r\n";
    EXPECT_EQ(read(bytes, {.comparison = {.kind = Comparison::Kind::exact}}).input.read_all(), bytes);
    EXPECT_EQ(read(bytes, {.keeps_test_bytes = true}).answer.read_all(), bytes);
    EXPECT_EQ(read("\x01\xE9\r\n").input.read_all(), "\x01\xE9\r\n");
    EXPECT_THROW(std::ignore = read("\xFF\xFEx\0"s, {.keeps_test_bytes = true}), ProblemError);
}

TEST_F(TestFiles, AreGuessedAsTheSourceWas) {
    const TestData data = read("\xCA\xC7", {}, "GBK");
    EXPECT_EQ(data.answer.read_all(), "是");
    EXPECT_TRUE(data.has_guessed_encoding);
}

TEST_F(TestFiles, ALegacySourceMatchesALegacyAnswer) {
    here.write_problem("", {{"1", {"", "\xCA\xC7\xC5\xBC\n"}}});
    EXPECT_EQ(here.run(here.write("a.py", "print('\xCA\xC7\xC5\xBC')"))["/verdict"], "AC");
    const std::string unicode = here.write("b.py", "print('是偶')");
    EXPECT_EQ(here.run(unicode, {"--encoding", "gbk"})["/verdict"], "AC");
    here.write("problems/p.yaml", "encoding: GBK\nname: \xCA\xC7");
    EXPECT_EQ(here.run(unicode)["/verdict"], "AC");
    EXPECT_THAT(here.judge({"show", "p"}).out, HasSubstr("是"));
}

}  // namespace
}  // namespace judge::test
