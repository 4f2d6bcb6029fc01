#include "judge/course/lateness.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace judge {
namespace {

using namespace std::chrono_literals;

ClockTime clock_at(const std::string& text) {
    const std::optional<ClockTime> time = parse_clock_time(text);
    EXPECT_TRUE(time) << text;
    return time.value_or(ClockTime());
}

Instant in_brussels(const std::string& text) {
    std::optional<TimeZone> zone = TimeZone("Europe/Brussels");
    return parse_deadline(text, zone);
}

TEST(Deadlines, AWordThatIsNotUnderstoodIsPassedOverWithAWarning) {
    std::optional<TimeZone> zone;
    std::vector<std::string> warnings;
    EXPECT_EQ(parse_deadline("due 4 October 2026 11:59 PM sharp Europe/Brussels", zone, &warnings),
              in_brussels("2026-10-04 23:59"));
    EXPECT_THAT(warnings, ::testing::ElementsAre(::testing::HasSubstr("'due sharp' in the deadline")));
}

LateRules due(LateRules rules, const std::string& deadline = "2026-10-04 23:59") {
    rules.deadline = in_brussels(deadline);
    rules.zone = rules.calendar = TimeZone("Europe/Brussels");
    return rules;
}

/// Such as "late 60s 10%".
std::string summary_of(const Lateness& lateness) {
    constexpr std::array kinds = {"on-time", "late", "unknown"};
    return kinds[static_cast<std::size_t>(lateness.kind)] +
           (lateness.by ? fmt::format(" {}s", lateness.by->count()) : "") +
           (lateness.penalty == 0 ? "" : fmt::format(" {:g}%", 100 * lateness.penalty));
}

struct Timing {
    LateRules rules;
    std::string submitted;
    std::string expected;
    std::string extension;  ///< The teacher's own.
    std::string status;     ///< In the sheet.
};

void expect_lateness(const std::vector<Timing>& timings) {
    for (const Timing& timing : timings) {
        const SheetRow row{.status = timing.status};
        const auto extension =
            timing.extension.empty() ? std::nullopt : std::optional(in_brussels(timing.extension));
        EXPECT_EQ(
            summary_of(lateness_of({.time = clock_at(timing.submitted)}, &row, timing.rules, extension)),
            timing.expected)
            << "row " << &timing - timings.data() << ", at " << timing.submitted;
    }
}

TEST(LatenessRules, ADeadlineLastsItsWholeMinute) {
    expect_lateness({
        {due({.penalty = 0.1}), "2026-10-04 23:59:59", "on-time"},
        {due({.penalty = 0.1}), "2026-10-05 00:00:00", "late 1s 10%"},
        {due({.penalty = 0.1}), "2026-10-14 23:59:59", "late 864000s 10%"},
        {due({.penalty = 0.1}, "2026-10-04 23:59:00"), "2026-10-04 23:59:01", "late 1s 10%"},
        {due({}), "2026-10-05 00:00:00", "late 1s"},
        {{.penalty = 0.1}, "2099-01-01 00:00:00", "on-time"},
    });
}

TEST(LatenessRules, EachPeriodBegunAfterTheGraceCostsUpToTheCap) {
    const LateRules daily = due({.penalty = 0.1, .per = Period{24h}});
    const LateRules with_grace = due({.penalty = 0.1, .per = Period{24h}, .grace = Period{10min}});
    expect_lateness({
        {daily, "2026-10-05 23:59:59", "late 86400s 10%"},
        {daily, "2026-10-06 00:00:00", "late 86401s 20%"},
        {daily, "2026-10-19 23:59:59", "late 1296000s 100%"},
        {with_grace, "2026-10-05 00:09:59", "on-time"},
        {with_grace, "2026-10-05 00:10:00", "late 601s 10%"},
        {with_grace, "2026-10-06 00:09:59", "late 87000s 10%"},
        {with_grace, "2026-10-06 00:10:00", "late 87001s 20%"},
        {due({.penalty = 0.1, .per = Period{1h}, .most = 0.25}), "2026-10-05 01:59:59", "late 7200s 20%"},
        {due({.penalty = 0.1, .per = Period{1h}, .most = 0.25}), "2026-10-05 02:00:00", "late 7201s 25%"},
        {due({.penalty = 0.5, .most = 0.25}), "2026-10-05 00:00:00", "late 1s 25%"},
    });
}

TEST(LatenessRules, AnExtensionMovesTheDeadline) {
    const LateRules rules = due({.penalty = 0.1, .per = Period{24h}});
    const std::string moodle =
        "Submitted for grading - Extension granted until: Tuesday, 6 October 2026, 12:00 PM";
    expect_lateness({
        {rules, "2026-10-07 12:00:59", "on-time", "2026-10-07 12:00"},
        {rules, "2026-10-07 12:01:00", "late 1s 10%", "2026-10-07 12:00"},
        {due({.grace = Period{1min}}), "2026-10-07 12:01:59", "on-time", "2026-10-07 12:00"},
        {rules, "2026-10-06 12:00:59", "on-time", "", moodle},
        {rules, "2026-10-06 12:01:00", "late 1s 10%", "", moodle},
        // The teacher's own extension wins, even if it is the shorter one.
        {rules, "2026-10-05 12:01:00", "late 1s 10%", "2026-10-05 12:00", moodle},
        // Moodle's never brings the deadline forward.
        {rules, "2026-10-04 23:00:00", "on-time", "", "Extension granted until: 1 October 2026, 12:00 PM"},
        {rules, "2026-10-05 00:00:00", "late 1s 10%", "", "Submitted for grading: 2 hours 5 mins late"},
    });
}

TEST(LatenessRules, TimeIsCountedAcrossAChangeOfTheClocks) {
    const LateRules autumn = due({.penalty = 0.1, .per = Period{24h}}, "2026-10-24 23:59");
    const LateRules spring = due({.penalty = 0.1, .per = Period{24h}}, "2026-03-28 23:59");
    expect_lateness({
        {autumn, "2026-10-25 22:59:59", "late 86400s 10%"},
        {autumn, "2026-10-25 23:59:59", "late 90000s 20%"},
        {autumn, "2026-10-25 02:29:59", "late 9000s 10%"},
        {autumn, "2026-10-25 02:29:59 +01:00", "late 12600s 10%"},
        {autumn, "2026-10-24T21:59:59Z", "on-time"},
        {spring, "2026-03-30 00:59:59", "late 86400s 10%"},
    });
}

TEST(LatenessRules, ADayIsACalendarDay) {
    const auto rules = [](const char* deadline, const char* per, const char* grace = "0") {
        return due({.penalty = 0.1, .per = parse_period(per), .grace = parse_period(grace)}, deadline);
    };
    expect_lateness({
        {rules("2026-10-24 23:59", "1 day"), "2026-10-25 23:59:59", "late 90000s 10%"},
        {rules("2026-10-24 23:59", "1d"), "2026-10-26 00:00:00", "late 90001s 20%"},
        {rules("2026-10-24 23:59", "86400 second"), "2026-10-25 23:59:59", "late 90000s 20%"},
        {rules("2026-10-24 23:59", "1 Week"), "2026-10-31 23:59:59", "late 608400s 10%"},
        {rules("2026-10-24 23:59", "1h", "1 day"), "2026-10-25 23:59:59", "on-time"},
        {rules("2026-03-28 23:59", "1 day"), "2026-03-29 23:59:59", "late 82800s 10%"},
        {rules("2026-03-28 23:59", "1 day"), "2026-03-30 00:00:00", "late 82801s 20%"},
        {rules("2026-03-28 23:59", "1h", "1 day"), "2026-03-30 00:00:00", "late 82801s 10%"},
    });
}

TEST(LatenessRules, AnExtensionThatCannotBeReadCostsNothing) {
    const std::string status = "Extension granted until: 6 Brumaire 2026, 12:00";
    expect_lateness({{due({.penalty = 0.1}), "2026-10-05 00:00:00", "unknown", "", status},
                     {due({.penalty = 0.1}), "2026-10-04 00:00:00", "on-time", "", status}});
}

TEST(LatenessRules, TheDownloadsTimeComesBeforeTheSheets) {
    const SheetRow row{.submitted = clock_at("2026-10-05 00:00:00")};
    const Attempt timed{.time = clock_at("2026-10-04 12:00"), .is_marked_late = true};
    EXPECT_EQ(summary_of(lateness_of({}, &row, due({}), {})), "late 1s");
    EXPECT_EQ(summary_of(lateness_of(timed, &row, due({}), {})), "on-time");
    EXPECT_EQ(lateness_of(timed, nullptr, due({}), {}).submitted_at, in_brussels("2026-10-04 12:00:00"));
}

TEST(LatenessRules, CanvasSaysOnlyWhetherItWasLate) {
    struct Row {
        std::optional<bool> is_marked_late;
        LateRules rules;
        std::optional<Instant> extension;
        std::string expected;
    };
    for (const Row& row : std::vector<Row>{
             {false, due({.penalty = 0.1}), {}, "on-time"},
             {true, due({.penalty = 0.1, .per = Period{24h}}), {}, "late 10%"},
             {true, due({.penalty = 0.5, .most = 0.2}), {}, "late 20%"},
             {true, due({.penalty = 0.1, .grace = Period{1s}}), {}, "unknown"},
             {true, due({.penalty = 0.1}), in_brussels("2026-10-07 12:00"), "unknown"},
             {std::nullopt, due({.penalty = 0.1}), {}, "unknown"},
         }) {
        EXPECT_EQ(summary_of(
                      lateness_of({.is_marked_late = row.is_marked_late}, nullptr, row.rules, row.extension)),
                  row.expected);
    }
}

TEST(LatenessRules, TheNoteRoundsUpToMinutes) {
    EXPECT_EQ(describe(Lateness()), "");
    EXPECT_THAT(describe({.kind = Lateness::Kind::late, .by = 61s, .penalty = 0.125}),
                ::testing::AllOf(::testing::HasSubstr("2 minutes late"), ::testing::HasSubstr("12.5%")));
}

}  // namespace
}  // namespace judge
