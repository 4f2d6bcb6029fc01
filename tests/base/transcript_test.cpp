#include "judge/base/transcript.hpp"

#include <gmock/gmock.h>

namespace judge {
namespace {

std::string text_in_pieces_of(std::size_t size, const std::string& words) {
    Transcript transcript;
    transcript.add(Transcript::judge, "count");
    for (std::size_t start = 0; start < words.size(); start += size) {
        transcript.add(Transcript::program, std::string_view(words).substr(start, size));
    }
    return transcript.text();
}

TEST(Transcript, KeepsBothEndsHoweverTheWordsArrive) {
    std::string words;
    for (int number = 1; number <= 1000; ++number) {
        words += std::to_string(number) + "\n";
    }
    EXPECT_THAT(text_in_pieces_of(words.size(), words),
                ::testing::MatchesRegex("< count\n> 1\n.*> 14\n\\[971 lines left out]\n> 986\n.*> 1000\n"));
    for (const std::string& ended : {words, words + "unfinished", words + std::string(40, '\n')}) {
        for (const std::size_t size : {7, 61, 64, 500, 5000}) {
            EXPECT_EQ(text_in_pieces_of(size, ended), text_in_pieces_of(1, ended)) << size;
        }
    }
}

}  // namespace
}  // namespace judge
