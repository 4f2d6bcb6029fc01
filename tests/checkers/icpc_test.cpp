// The ICPC format's default output validator.
#include <gtest/gtest.h>

#include "judge/base/words.hpp"
#include "judge/checkers/compare.hpp"

namespace judge::test {
namespace {

bool passes(const std::string& flags, std::string_view answer, std::string_view output) {
    return !compare({.kind = Comparison::Kind::icpc, .arguments = split_words(flags)}, memory_file(answer),
                    memory_file(output));
}

TEST(DefaultValidator, Words) {
    using namespace std::string_view_literals;
    EXPECT_TRUE(passes("", "Yes 1\n", "\v yES\r\n1"));
    EXPECT_FALSE(passes("case_sensitive", "Yes", "yes"));
    EXPECT_FALSE(passes("", "É", "é"));
    EXPECT_FALSE(passes("", "1", "1.0"));
    EXPECT_FALSE(passes("", "1", "1 2"));
    EXPECT_FALSE(passes("", "ab", "a b"));
    EXPECT_FALSE(passes("", "[", "{"));
    EXPECT_FALSE(passes("", "a\0b"sv, "a\0c"sv));
}

TEST(DefaultValidator, Spacing) {
    EXPECT_TRUE(passes("space_change_sensitive float_tolerance 0.1", " a  1\n", " A  1.01\n"));
    for (const char* output : {"a 1", "a 1\n\n", " a 1\n", "a  1\n", "a\t1\n"}) {
        EXPECT_FALSE(passes("space_change_sensitive", "a 1\n", output)) << output;
    }
}

TEST(DefaultValidator, Numbers) {
    EXPECT_TRUE(passes("float_tolerance 1e-6", "1000000000 0 inf", "1000000001 1e-999 INF"));
    EXPECT_FALSE(passes("float_absolute_tolerance 1e-6", "1000000000", "1000000001"));
    EXPECT_FALSE(passes("float_relative_tolerance 0.5", "0", "0.1"));
    EXPECT_TRUE(passes("float_relative_tolerance 0.5", "-2", "-.3e+1"));
    for (const char* output : {"0x10", "16e", "sixteen", "1e999"}) {
        EXPECT_FALSE(passes("float_tolerance 0.5", "16", output)) << output;
    }
}

}  // namespace
}  // namespace judge::test
