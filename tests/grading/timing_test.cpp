#include <sched.h>

#include <algorithm>

#include "tests/support/hosts.hpp"

namespace judge::test {
namespace {

TEST(FairTiming, ATimeoutBesideOtherRunsIsRunAgainAlone) {
    const Workspace here;
    // Without isolation the program can leave itself a note, and be quick the second time.
    fs::create_directory(here / "notes");
    fs::permissions(here / "notes", fs::perms::all);
    here.write_problem("limits: {time: 0.5s}",
                       {{"1", {here / "notes/1", "ok\n"}}, {"2", {here / "notes/2", "ok\n"}}});
    const std::string program = here.copy_program("probes/slow_the_first_time.c");

    const Outcome together = here.run(program, {"--isolation", "limits", "--jobs", "2"});
    EXPECT_EQ(together.each_test("verdict"), "AC AC");
    EXPECT_EQ(together.each_test("ran_again_alone"), "true true");
}

TEST(FairTiming, WaitingForAProcessorIsNotWallTime) {
    Workspace here;
    // Sharing one processor with the seven other runs, each takes about 2.4 s, far over the wall limit.
    std::map<std::string, std::pair<std::string, std::string>> tests;
    for (int test = 1; test <= 8; ++test) {
        tests[std::to_string(test)] = {"", "ok\n"};
    }
    here.write_problem("limits: {time: 0.6s, wall: 1s}", tests);
    here.prepare = [] {
        cpu_set_t one{};
        CPU_SET(::sched_getcpu(), &one);
        ::sched_setaffinity(0, sizeof one, &one);
    };
    const Outcome result = here.run(here.copy_program("probes/works.c"), {"--jobs", "8", "--no-skip"});
    EXPECT_EQ(result["/verdict"], "AC") << result;
    const auto is_over_the_limit = [](const std::string& seconds) { return std::stod(seconds) > 1; };
    EXPECT_TRUE(std::ranges::any_of(result.each("/tests", {"wall_seconds"}), is_over_the_limit))
        << "the machine was not loaded";
    EXPECT_GE(result.number("/tests/0/cpu_seconds"), 0.3);
}

TEST(FairTiming, AnEndlessProgramSkipsTheRestOfItsGroupAndSaysSo) {
    const Workspace here;
    here.write_problem("limits: {time: 0.05s}", {{"1", {}}, {"2", {}}, {"3", {}}, {"4", {}}, {"5", {}}});
    const std::string program = here.copy_program("probes/busy_loop.c");
    const Outcome result = here.run(program, {"--jobs", "4"});
    EXPECT_EQ(result.each_test("verdict"), "TLE TLE TLE SKIP SKIP");
    EXPECT_THAT(result["/notes/0"],
                HasSubstr("skipped 2 tests in group 'tests': the group's first 3 tests all timed out"));
    EXPECT_EQ(here.run(program, {"--no-skip"}).each_test("verdict"), "TLE TLE TLE TLE TLE");
}

}  // namespace
}  // namespace judge::test
