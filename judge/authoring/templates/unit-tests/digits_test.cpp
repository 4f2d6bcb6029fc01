#include <gtest/gtest.h>

int digit_sum(int number);

TEST(Digits, AddsTheDigits) {
    EXPECT_EQ(digit_sum(123), 6);
}

TEST(Digits, WorksWithZero) {
    EXPECT_EQ(digit_sum(0), 0);
}

TEST(Digits, IgnoresAMinusSign) {
    EXPECT_EQ(digit_sum(-45), 9);
}
