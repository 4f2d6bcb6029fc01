#include "judge/base/units.hpp"

#include <gmock/gmock.h>

#include "judge/base/errors.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;

TEST(Units, TimesAsPeopleTypeThem) {
    for (const char* text :
         {"1.5", "1.5s", "1,5 s", " 1.5 S ", "1500ms", "1500 MS", "1.5 seconds", "1,5\u00a0s", "0.025min"}) {
        EXPECT_EQ(parse_duration(text), 1500ms) << text;
    }
    EXPECT_EQ(parse_duration("0,250 s"), 250ms);
}

TEST(Units, SizesCountIn1024s) {
    for (const char* text : {"256MB", "256 mb", "256MiB", "256M", "0,25 GB", "262144KB", "268435456B"}) {
        EXPECT_EQ(parse_bytes(text).count, 268'435'456U) << text;
    }
    EXPECT_EQ(parse_bytes("256", megabytes(1)), megabytes(256));
}

TEST(Units, RefusesWhatIsNoAmount) {
    for (const char* text :
         {"", "s", "-1s", "-0", "fast", "1 parsec", "nan", "inf", "1e999", "1.5.2", "1s 2s", "0x10"}) {
        EXPECT_THROW(parse_duration(text), ValueError) << text;
    }
    EXPECT_THROW(parse_bytes("8"), ValueError);
    EXPECT_THROW(parse_bytes("8 s", megabytes(1)), ValueError);
}

TEST(Units, DoesNotGuessWhatACommaBeforeThreeDigitsMeans) {
    EXPECT_THAT([] { parse_bytes("50,000B"); },
                ::testing::ThrowsMessage<ValueError>(::testing::HasSubstr("write '50.000B' or '50000B'")));
}

TEST(Units, Formatting) {
    EXPECT_EQ(format_duration(10s), "10 s");
    EXPECT_EQ(format_duration(1500ms), "1.5 s");
    EXPECT_EQ(format_bytes(megabytes(1536)), "1536 MB");
    EXPECT_EQ(format_bytes(kilobytes(256)), "256 KB");
    EXPECT_EQ(format_bytes({50000}), "50000 bytes");
    EXPECT_EQ(format_number(100), "100");
}

}  // namespace
}  // namespace judge
