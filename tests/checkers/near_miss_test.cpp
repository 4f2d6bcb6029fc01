#include "judge/checkers/near_miss.hpp"

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/checkers/compare.hpp"
#include "tests/support/properties.hpp"

namespace judge {
namespace {

std::string_view near_miss(const std::string& answer, const std::string& output) {
    const auto form = near_miss_in_form({}, answer, output);
    const auto found = form ? form : near_miss_in_length({}, answer, output);
    return found ? name_of(*found) : "none";
}

TEST(NearMiss, IsNotWhatWasTakenFromTheInput) {
    EXPECT_TRUE(is_taken_from_input("joker-JOKER", "JOKER\n", "joker\n", Diagnosis::letter_case));
    EXPECT_TRUE(is_taken_from_input("al Al", "Hi Al\n", "Hi al\n", Diagnosis::letter_case));
    EXPECT_TRUE(is_taken_from_input("2\nb\na\n", "a\nb\n", "b\na\n", Diagnosis::line_order));
    EXPECT_FALSE(is_taken_from_input("eyes", "YES\n", "yes\n", Diagnosis::letter_case));
}

TEST(NearMiss, IsNamedOnlyWhereItIsTheWholeFault) {
    for (const auto& [answer, output, word] : std::initializer_list<std::array<const char*, 3>>{
             {"a b\n", "a  b\n", "whitespace"},
             {"1 2\n", "1\n2\n", "whitespace"},
             {"1 2 3\n", "123", "whitespace"},
             {"a b\n", "a\u00a0b", "whitespace"},
             {"1\n", "\n1\n", "whitespace"},
             {"12 3\n", "1 23\n", "none"},
             {"12\n", "1 2\n", "none"},
             {"ERROR\n", "Error\n", "letter-case"},
             {"Één\n", "één\n", "letter-case"},
             {"A B\n", "a  b\n", "none"},
             {"3\n", "3.0\n", "number-format"},
             {"x=0.50.\n", "x=.5.\n", "number-format"},
             {"1000000\n", "1e+06\n", "number-format"},
             {"3.50\n", "3,50\n", "number-format"},
             {"0\n", "-0.0\n", "number-format"},
             {"7\n", "007\n", "number-format"},
             {"3\n", "3.1\n", "none"},
             {"3\n", "-3\n", "none"},
             {"1\n", "1,000\n", "none"},
             {"10\n", "1\n", "none"},
             {"9007199254740993\n", "9007199254740992.0\n", "none"},
             {"a1\n", "a01\n", "none"},
             {"a\nb\n", "b\na", "line-order"},
             {"a\na\nb\n", "b\nb\na\n", "none"},
             {"a\nb\nc\n", "a\nc\n", "missing-output"},
             {"a\nb\nc\n", "c\na\n", "none"},
             {"a b\n", "a\n", "none"},
             {"a\n", "debug\na\n", "extra-output"},
             {"a\n", "b\nc\n", "none"}}) {
        EXPECT_EQ(near_miss(answer, output), word) << answer << output;
    }
}

TEST(NearMiss, WhatItSaysIsTrueOfAnyTwoTexts) {
    EXPECT_TRUE(test::holds([] {
        const std::vector<std::string> pieces = {"a", "A", "1", "0", ".", "e", "-", " ", "\n", "\xFF"};
        const std::string answer = test::text_of(pieces);
        const std::string output = test::nearly(answer, pieces);
        RC_PRE(compare({}, memory_file(answer), memory_file(output)).has_value());
        const auto words_in = [](const std::string& text) { return join(split_words(text), ""); };
        const auto letters_in = [](std::string text) {
            std::erase_if(text, [](char c) { return contains("10.e-", {&c, 1}); });
            return split_words(text);
        };
        const std::string_view word = near_miss(answer, output);
        RC_ASSERT(word != "whitespace" || words_in(answer) == words_in(output));
        RC_ASSERT(word != "letter-case" || split_words(lowercase(answer)) == split_words(lowercase(output)));
        RC_ASSERT(word != "number-format" || letters_in(answer) == letters_in(output));
        RC_ASSERT(word != "line-order" ||
                  std::ranges::is_permutation(split_words(answer), split_words(output)));
        RC_ASSERT(word != "missing-output" || words_in(output).size() < words_in(answer).size());
        RC_ASSERT(word != "extra-output" || words_in(output).size() > words_in(answer).size());
    }));
}

}  // namespace
}  // namespace judge
