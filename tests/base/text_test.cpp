#include <gmock/gmock.h>

#include <algorithm>

#include "judge/base/encoding.hpp"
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

TEST(Printable, NamesWhatCannotBeSeen) {
    EXPECT_EQ(printable("\x1B[2J\t\r\n\0"s), "<ESC>[2J<TAB><CR><LF><NUL>");
    EXPECT_EQ(printable("a\u00a0b\u200b\u009b"), "a<U+00A0>b<U+200B><U+009B>");
    EXPECT_EQ(printable("\xC0\xAF\xED\xA0\x80\xE4"), "<0xC0><0xAF><0xED><0xA0><0x80><0xE4>");
    EXPECT_EQ(printable_lines("é\t扑克\n"), "é\t扑克\n");
    EXPECT_EQ(glyphs_of("扑").front().width, 2U);
}

}  // namespace
}  // namespace judge
