#include "judge/authoring/shrink.hpp"

#include <algorithm>
#include <numeric>

#include "judge/base/words.hpp"
#include "tests/support/properties.hpp"

namespace judge {
namespace {

using Lines = std::vector<std::string>;

std::string shrunk(const std::string& input, const std::function<bool(const Lines&)>& fails) {
    return shrink(
        input, [&](const std::string& text) { return fails(split(text, '\n')); }, [] { return true; });
}

bool counts(const std::string& count, std::size_t items) {
    return items > 0 && count == std::to_string(items);
}

bool has_over(int least, const Lines& words) {
    return std::ranges::any_of(words,
                               [&](const std::string& word) { return std::atoi(word.c_str()) > least; });
}

TEST(Shrink, KeepsTheCountOfAListInStep) {
    std::string input = "500\n";
    for (int i = 1; i <= 500; ++i) {
        input += std::to_string(i == 321 ? 9000 : i) + (i < 500 ? " " : "\n");
    }
    EXPECT_EQ(shrunk(input,
                     [](const Lines& lines) {
                         return lines.size() == 2 && counts(lines[0], split_words(lines[1]).size()) &&
                                has_over(776, split_words(lines[1]));
                     }),
              "1\n777\n");
}

TEST(Shrink, KeepsTheCountOfLinesInStep) {
    EXPECT_EQ(shrunk("9 5\n1 2\n3 4\n5 80\n7 8\n9 1\n",
                     [](const Lines& lines) {
                         const bool are_pairs = std::ranges::all_of(
                             lines, [](const std::string& line) { return split_words(line).size() == 2; });
                         return lines.size() > 1 && are_pairs &&
                                counts(split_words(lines[0])[1], lines.size() - 1) &&
                                has_over(49, split_words(join({lines.begin() + 1, lines.end()}, " ")));
                     }),
              "0 1\n0 50\n");
}

TEST(Shrink, CutsListsOfOneLengthTogether) {
    EXPECT_EQ(shrunk("4\n1 2 3 4\n5 6 70 8\n",
                     [](const Lines& lines) {
                         return lines.size() == 3 && counts(lines[0], split_words(lines[1]).size()) &&
                                counts(lines[0], split_words(lines[2]).size()) &&
                                has_over(9, split_words(lines[2]));
                     }),
              "1\n0\n10\n");
}

TEST(Shrink, KeepsTheLengthOfAWordInStep) {
    EXPECT_EQ(shrunk("9\nabcdxyefg\n",
                     [](const Lines& lines) {
                         return lines.size() == 2 && counts(lines[0], lines[1].size()) &&
                                lines[1].find("xy") != std::string::npos;
                     }),
              "2\nxy\n");
}

TEST(Shrink, EndsOnAnyTextWithOneThatWasSeenToFail) {
    EXPECT_TRUE(test::holds([] {
        const std::string input = test::text_of(
            {"1", "2", "0", "-", " ", "\n", "a", "\r", "9223372036854775807", "-9223372036854775808"});
        std::string last_failure = input;
        const auto by_chance = [&](const std::string& text) {
            const bool fails = std::accumulate(text.begin(), text.end(), 0) % 3 == 0;
            last_failure = fails ? text : last_failure;
            return fails;
        };
        const std::string result = shrink(input, by_chance, [] { return true; });
        RC_ASSERT(result == last_failure);
        RC_ASSERT(result.size() <= input.size() + 1);
    }));
}

}  // namespace
}  // namespace judge
