#include "judge/checkers/compare.hpp"

#include <algorithm>

#include "judge/base/byte_reader.hpp"
#include "judge/base/words.hpp"
#include "tests/support/properties.hpp"

namespace judge {
namespace {

using Kind = Comparison::Kind;
using namespace std::string_literals;

std::optional<Difference> difference(Kind kind, const std::string& answer, const std::string& output,
                                     double tolerance = 1e-6) {
    return compare({.kind = kind, .tolerance = tolerance}, memory_file(answer), memory_file(output));
}

TEST(Checkers, IntegersCanBeExactBesideATolerance) {
    const auto accepts = [](const std::string& output, bool exact_integers) {
        return !compare({.kind = Kind::floats, .tolerance = 1e-4, .exact_integers = exact_integers},
                        memory_file("100000 0.5 90071992547409921\n"), memory_file(output));
    };
    EXPECT_TRUE(accepts("100001 0.5 90071992547409921\n", false));
    EXPECT_FALSE(accepts("100001 0.5 90071992547409921\n", true));
    EXPECT_FALSE(accepts("100000 0.5 90071992547409922\n", true));
    EXPECT_TRUE(accepts("100000.0 0.50001 90071992547409921\n", true));
}

TEST(Checkers, WhichAccept) {
    struct Row {
        std::string answer, output;
        std::string accepted_by;  ///< Lines, Exact, Tokens, Unordered, Floats.
    };
    // clang-format off
    for (const Row& row : std::initializer_list<Row>{
             {"a b\nc\n", "a b\nc\n",           "LETUF"},
             {"",         "",                   "LETUF"},
             {"a b\nc\n", "a b\nc",             "L-TUF"},
             {"a b\nc\n", "a b \t\r\nc\r\n\n ", "L-TUF"},
             {"a b\r\n",  "a b\n",              "L-TUF"},
             {"\xEF\xBB\xBFx\n", "x\n",         "L-TUF"},
             {"",         "\n\n",               "L-TUF"},
             {"a b\nc\n", "a  b\nc\n",          "--T-F"},
             {"a b\nc\n", " a b\nc\n",          "--T-F"},
             {"a b\nc\n", "a b\n\nc\n",         "--T-F"},
             {"a b\nc\n", "a b c\n",            "--T-F"},
             {"a b\nc\n", "c\na b\n",           "---U-"},
             {"0\n",      "0.0\n",              "----F"},
             {"a b\nc\n", "A b\nc\n",           "-----"},
             {"a b\nc\n", "ab\nc\n",            "-----"},
             {"a b\nc\n", "a b\n",              "-----"},
             {"a\na\nb\n", "a\nb\nb\n",         "-----"},
             {"12\n",     "1\n",                "-----"},
             {"a\n",      "",                   "-----"},
             {"a\n",      "a\0\n"s,             "-----"},
             {"a b\n",    "a\u00a0b\n",         "-----"}}) {
        // clang-format on
        std::string accepted_by;
        for (std::size_t kind = 0; kind < row.accepted_by.size(); ++kind) {
            accepted_by += difference(static_cast<Kind>(kind), row.answer, row.output) ? '-' : "LETUF"[kind];
        }
        EXPECT_EQ(accepted_by, row.accepted_by)
            << ::testing::PrintToString(std::pair(row.answer, row.output));
    }
}

TEST(Checkers, FloatsWithinTolerance) {
    using Pairs = std::initializer_list<std::pair<std::string, std::string>>;
    for (const auto& [answer, output] : Pairs{{"0.3", "0.300001"},
                                              {"1e9", "1000000999"},
                                              {"0", "-1e-7"},
                                              {"0", "1e-999"},
                                              {"nan", "nan"},
                                              {"inf", "inf"},
                                              {"5", "+5."},
                                              {".5", "0.5"}}) {
        EXPECT_FALSE(difference(Kind::floats, answer, output)) << answer << " " << output;
    }
    for (const auto& [answer, output] : Pairs{{"0.3", "0.3000011"},
                                              {"1e9", "1000001001"},
                                              {"inf", "0"},
                                              {"0", "nan"},
                                              {"1", "inf"},
                                              {"1e999", "2e999"},
                                              {"16", "0x10"},
                                              {"1", "1e"},
                                              {"1", "-1"},
                                              {"1.5", "1,5"},
                                              {"1", "--1"},
                                              {"0", "."},
                                              {"1", "1 1"}}) {
        EXPECT_TRUE(difference(Kind::floats, answer, output)) << answer << " " << output;
    }
}

TEST(Checkers, PointAtTheFirstDifferenceThatCounts) {
    const Difference found = difference(Kind::lines, "one\ntwo\n", "one  \r\ntwx\n").value_or(Difference());
    EXPECT_EQ(found.in_answer, 6U);
    EXPECT_EQ(found.in_output, 9U);
    EXPECT_EQ(difference(Kind::lines, "a\nb\n", "a").value_or(Difference()).kind,
              Difference::Kind::ends_early);
    EXPECT_EQ(difference(Kind::tokens, "a", "a b").value_or(Difference()).kind, Difference::Kind::goes_on);
    EXPECT_EQ(difference(Kind::unordered, "a\nb\nc\n", "c\na\n").value_or(Difference()).in_answer, 2U);
    EXPECT_EQ(difference(Kind::unordered, "a\n", "b\na\n").value_or(Difference()).in_output, 0U);
}

TEST(Checkers, TokensLongerThanTheBuffer) {
    const std::string digits(3 * ByteReader::buffer_size, '7');
    for (const Kind kind : {Kind::lines, Kind::tokens, Kind::unordered, Kind::floats}) {
        EXPECT_FALSE(difference(kind, digits + "\n", digits + std::string(digits.size(), ' ')));
        EXPECT_TRUE(difference(kind, digits + "1\n", digits + "2\n"));
    }
}

std::vector<std::string> plain_lines(const std::string& text) {
    std::vector<std::string> lines = split(text, '\n');
    for (std::string& line : lines) {
        line.erase(line.find_last_not_of(" \t\r") + 1);
    }
    while (!lines.empty() && lines.back().empty()) {
        lines.pop_back();
    }
    return lines;
}

TEST(Checkers, AgreeWithPlainVersionsWhereverTheBufferEnds) {
    EXPECT_TRUE(test::holds([] {
        const std::vector<std::string> pieces = {"a", "b", " ", "\t", "\r", "\n", "\n", "\f"};
        const std::string text = test::text_of(pieces);
        const std::string lead(*rc::gen::arbitrary<bool>() ? 0 : ByteReader::buffer_size - text.size() / 2,
                               'x');
        const std::string answer = lead + text;
        const std::string output = lead + test::nearly(text, pieces);
        RC_ASSERT(!difference(Kind::exact, answer, output) == (answer == output));
        RC_ASSERT(!difference(Kind::lines, answer, output) == (plain_lines(answer) == plain_lines(output)));
        RC_ASSERT(!difference(Kind::tokens, answer, output) == (split_words(answer) == split_words(output)));
        RC_ASSERT(!difference(Kind::floats, answer, output) == (split_words(answer) == split_words(output)));

        std::vector<std::string> lines = split(output, '\n');
        std::ranges::reverse(lines);
        const std::string reversed = join(lines, "\n");
        RC_ASSERT(!difference(Kind::unordered, answer, reversed) ==
                  std::ranges::is_permutation(plain_lines(answer), plain_lines(reversed)));
    }));
}

}  // namespace
}  // namespace judge
