#include <gmock/gmock.h>

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

using namespace std::string_literals;

TEST(Words, NumbersAreOrderedByValue) {
    const std::vector<std::string> sorted = {"01", "1",  "2",   "10",  "99999999999999999999",
                                             "a",  "a2", "a2b", "a10", "b"};
    std::vector<std::string> names(sorted.rbegin(), sorted.rend());
    std::ranges::sort(names, naturally_before);
    EXPECT_EQ(names, sorted);
}

TEST(Words, SuggestsTheNearestOrListsAll) {
    const std::vector<std::string> known = {"time", "memory", "output"};
    for (const char* typo : {"tiem", "Time", "time_limit", "tim"}) {
        EXPECT_EQ(suggest(typo, known), "did you mean 'time'?") << typo;
    }
    EXPECT_EQ(suggest("banana", known), "choose from: time, memory, output");
}

TEST(Encoding, ReadsWhatEditorsSave) {
    for (const std::string& bytes : {"caf\xC3\xA9"s,
                                     "\xEF\xBB\xBF"
                                     "caf\xC3\xA9"s,
                                     "caf\xE9"s,
                                     "\xFF\xFE"
                                     "c\0a\0f\0\xE9\0"s,
                                     "\xFE\xFF\0c\0a\0f\0\xE9"s, "c\0a\0f\0\xE9\0"s}) {
        EXPECT_EQ(decode_text(bytes).utf8, "café");
    }
    EXPECT_EQ(decode_text("café").encoding, "");
    EXPECT_EQ(decode_text("\xFF\xFE"
                          "a\0b"s)
                  .utf8,
              "a\uFFFD");
    EXPECT_EQ(with_unix_newlines("a\r\nb\rc\n\n"), "a\nb\nc\n\n");
}

TEST(Encoding, ReadsOlderCodePages) {
    struct Row {
        std::string bytes;
        std::string encoding;
        std::string text;
    };
    for (const Row& row : std::vector<Row>{
             {"\x82\xB1\x82\xEA\x82\xCD\x93\xFA\x96\x7B\x8C\xEA\x82\xCC\x83\x52\x83\x81\x83\x93\x83\x67\x82"
              "\xC5\x82\xB7 \\n ~",
              "SHIFT_JIS", "これは日本語のコメントです \\n ~"},  // Not a yen sign and an overline.
             {"\xA4\xB3\xA4\xEC\xA4\xCF\xC6\xFC\xCB\xDC\xB8\xEC\xA4\xCE\xA5\xB3\xA5\xE1\xA5\xF3\xA5\xC8\xA4"
              "\xC7\xA4\xB9",
              "EUC-JP", "これは日本語のコメントです"},
             {"\xC0\xCC\xB0\xCD\xC0\xBA \xC7\xD1\xB1\xB9\xBE\xEE \xC1\xD6\xBC\xAE\xC0\xD4\xB4\xCF\xB4\xD9 "
              "\xF9\xCA",
              "windows-949", "이것은 한국어 주석입니다 學"},
             {"\xB3\x6F\xAC\x4F\xA4\x40\xAD\xD3\xA4\xA4\xA4\xE5\xAA\xBA\xBB\xA1\xA9\xFA\xA4\xE5\xA6\x72",
              "BIG5", "這是一個中文的說明文字"},
             {"\xF1\xF0\xE0\xE2\xED\xE8\xE2\xE0\xE5\xEC \xE4\xE2\xE5 \xEA\xE0\xF0\xF2\xFB", "WINDOWS-1251",
              "сравниваем две карты"},
             {"\xE4\xE0\xEB\xFC\xF8\xE5 \xF2\xEE\xEB\xFC\xEA\xEE \xE1\xEE\xEB\xFC\xF8\xE8\xE5 "
              "\xF8\xE0\xE3\xE8",
              "WINDOWS-1251", "дальше только большие шаги"},
         }) {
        EXPECT_EQ(decode_text(row.bytes).encoding, row.encoding);
        EXPECT_EQ(decode_text(row.bytes).utf8, row.text);
    }
}

TEST(Encoding, TheTeachersCodePageIsNoGuess) {
    EXPECT_TRUE(decode_text("\xB4\xF3\xD0\xA1").is_guess);
    const DecodedText text = decode_text("\xB4\xF3\xD0\xA1", parse_encoding("gbk"));
    EXPECT_EQ(std::tuple(text.utf8, text.is_guess), std::tuple("大小", false));
    EXPECT_EQ(decode_text("\x8C\x63\\", parse_encoding("CP949")).utf8, "똠\\");
    EXPECT_EQ(decode_text("大小", "gbk").utf8, "大小");
    for (const char* name : {"", "klingon", "utf-16", "ibm037"}) {
        EXPECT_THROW(parse_encoding(name), ValueError) << name;
    }
}

TEST(Encoding, NamesHaveOneNormalForm) {
    EXPECT_EQ(decode_name("Zoe\u0308"), "Zo\u00eb");
}

TEST(Encoding, LowerCaseKeepsEveryOffset) {
    EXPECT_EQ(fold_case("FÉVRIER Ж Σ \U00010400"), "février ж σ \U00010428");
    // In lower case, these two would take fewer and more bytes.
    EXPECT_EQ(fold_case("İȺ\xFFZ\xC3"), "İȺ\xFFz\xC3");
}

TEST(Printable, KnowsWidths) {
    for (const auto& [text, width] :
         {std::pair{"é", 1U}, {"\u0301", 0U}, {"\u1161", 0U}, {"Ａ", 2U}, {"😀", 2U}}) {
        EXPECT_EQ(glyphs_of(text).front().width, width) << text;
    }
}

TEST(Printable, NamesWhatCannotBeSeen) {
    EXPECT_EQ(printable("\x1B[2J\t\r\n\0"s), "<ESC>[2J<TAB><CR><LF><NUL>");
    EXPECT_EQ(printable("a\u00a0b\u200b\u009b"), "a<U+00A0>b<U+200B><U+009B>");
    EXPECT_EQ(printable("\xC0\xAF\xED\xA0\x80\xE4"), "<0xC0><0xAF><0xED><0xA0><0x80><0xE4>");
    EXPECT_EQ(printable_lines("é\t扑克\n"), "é\t扑克\n");
    EXPECT_EQ(glyphs_of("扑").front().width, 2U);
}

}  // namespace
}  // namespace judge
