#include "judge/base/dates.hpp"

#include <gtest/gtest.h>

#include "judge/base/errors.hpp"

namespace judge::test {
namespace {

std::string in_utc(const std::string& text, const std::string& zone = "UTC") {
    const std::optional<ClockTime> time = parse_clock_time(text);
    return time ? format_instant(TimeZone(zone).instant_of(*time)) : "unread";
}

TEST(Dates, AsPlatformsWriteThem) {
    for (const char* text :
         {"2026-10-04 23:51", "2026-10-04-23-51-00", "2026-10-05T01:51:00+02:00", "2026-10-04T23:51:00Z",
          "2026-10-04 16:51:00.123456000 -07:00", "2026-10-05 01:51:00 +0200", "4.10.2026 23:51",
          "Sunday, 4 October 2026, 11:51 PM", "Sunday, October 4, 2026, 11:51\u202fPM", "Oct 4, 2026 1151 PM",
          "zondag, 4 oktober 2026, 23:51", "Sonntag, 4. Oktober 2026, 23:51",
          "domingo, 4 de octubre de 2026, 11:51 p. m.", "2026-10-04 11:51 p.m."}) {
        EXPECT_EQ(in_utc(text), "2026-10-04T23:51:00Z") << text;
    }
    EXPECT_EQ(in_utc("Oct 4, 2026 1205 AM"), "2026-10-04T00:05:00Z");
    EXPECT_EQ(in_utc("13/10/2026 10:00"), "2026-10-13T10:00:00Z");
    EXPECT_EQ(in_utc("10/13/2026 10:00 AM"), "2026-10-13T10:00:00Z");
    EXPECT_EQ(in_utc("Oct 4, 2026 926 PM"), "2026-10-04T21:26:00Z");
}

TEST(Dates, NothingIsGuessed) {
    for (const char* text : {"", "-", "4/10/2026 23:51", "2026-10-04", "2026-02-30 10:00", "2026-10-04 25:00",
                             "2026-10-04 16:00 PDT", "99999999999999999999-1-1 1:1"}) {
        EXPECT_EQ(in_utc(text), "unread") << text;
    }
}

TEST(Dates, InTheLanguagesOfIcu) {
    for (const char* text :
         {"2026년 10월 6일 화요일, 오후 8:05", "2026年10月6日星期二 下午8:05", "2026年10月6日 晚上8:05",
          "2026年 10月 6日(火曜日) 午後8:05", "вторник, 6 октября 2026 г., 20:05", "6 Ekim 2026 Salı ÖS 8:05",
          "wtorek, 6 października 2026, 20:05", "mar, 6 oct 2026 a las 20:05",
          "Dienstag, 6. Oktober 2026 um 20:05 Uhr", "6 octobre 2026 à 20h05",
          "terca-feira, 6 de outubro de 2026 às 20:05", "Tuesday, 6 de October de 2026, 20:05",
          "6 Οκτωβρίου 2026, 8:05 μ.μ.", "Tues, October 6th, 2026 at 8:05 PM", "Tue 2026-10-06 20:05",
          "6 October 2026 22:05 GMT+0200 (Central European Summer Time)"}) {
        EXPECT_EQ(in_utc(text), "2026-10-06T20:05:00Z") << text;
    }
    EXPECT_EQ(in_utc("2026년 10월 6일 오전 12:30"), "2026-10-06T00:30:00Z");
    EXPECT_EQ(in_utc("2026-10-06 12:30 AM"), "2026-10-06T00:30:00Z");
    EXPECT_EQ(in_utc("mar, 3 mar 2026 10:11:12"), "2026-03-03T10:11:12Z");
}

TEST(Dates, AWordThatIsNotUnderstoodLeavesTheTimeUnknown) {
    for (const char* text : {"2026-10-06 8:05 tonight", "before 6 October 2026 8:05", "2026? 10? 6? ?? 8:05",
                             "2026-10-06 8:05 MSK", "2026-10-06 8:05 PT", "6 May June 2026 8:05",
                             "2026-10-06 8:05 AM PM", "6 ตุลาคม 2569 20:05"}) {
        EXPECT_EQ(in_utc(text), "unread") << text;
    }
    // November in Polish, and October in Croatian. The weekday tells which.
    EXPECT_EQ(in_utc("6 listopada 2026 20:05"), "unread");
    EXPECT_EQ(in_utc("piątek, 6 listopada 2026 20:05"), "2026-11-06T20:05:00Z");
    EXPECT_EQ(in_utc("utorak, 6. listopada 2026. 20:05"), "2026-10-06T20:05:00Z");
}

TEST(Dates, ZonesFollowTheirSummerTime) {
    EXPECT_EQ(in_utc("2026-10-24 23:59", "Europe/Brussels"), "2026-10-24T21:59:00Z");
    EXPECT_EQ(in_utc("2026-10-25 02:30", "Europe/Brussels"), "2026-10-25T00:30:00Z");
    EXPECT_EQ(in_utc("2026-10-25 23:59", "Europe/Brussels"), "2026-10-25T22:59:00Z");
    EXPECT_EQ(in_utc("2026-03-29 02:30", "Europe/Brussels"), "2026-03-29T01:30:00Z");
    EXPECT_EQ(in_utc("2050-07-01 12:00", "America/New_York"), "2050-07-01T16:00:00Z");
    EXPECT_THROW(TimeZone("Europe"), ValueError);
    EXPECT_EQ(in_utc("2026-10-25 12:00", "-03:30"), "2026-10-25T15:30:00Z");
    EXPECT_THROW(TimeZone("Europe/Nowhere"), ValueError);
    EXPECT_THROW(TimeZone("../../../etc/localtime"), ValueError);
}

}  // namespace
}  // namespace judge::test
