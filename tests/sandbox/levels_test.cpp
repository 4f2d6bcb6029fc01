// Choosing a level, and never weakening in silence.
#include <unistd.h>

#include "judge/cli/backends.hpp"
#include "tests/support/hosts.hpp"

namespace judge::test {
namespace {

class Levels : public ::testing::Test {
protected:
    void SetUp() override {
        here.write_problem("", {{"1", {"", "ok\n"}}});
        program = here.copy_program("probes/answers.c");
    }

    static void deny_both() {
        deny_namespaces();
        deny_landlock();
    }

    Workspace here;
    std::string program;
};

TEST_F(Levels, FallsBackWhereANamespaceIsMadeButCannotMount) {
    if (!offers_landlock()) {
        GTEST_SKIP() << "this kernel lacks Landlock";
    }
    here.prepare = deny_mounts;
    here.as_ordinary_user = true;
    const Outcome result = here.run(program);
    EXPECT_EQ(result["/isolation"], "landlock");
    EXPECT_EQ(result["/verdict"], "AC");
    EXPECT_EQ(result.err, "");
}

TEST_F(Levels, WithoutSeccompNoLevelIsolates) {
    here.prepare = deny_seccomp;
    EXPECT_EQ(here.run(program)["/isolation"], "limits");
}

TEST_F(Levels, RunWarnsInOneLineAtLimits) {
    here.prepare = deny_both;
    const Outcome result = here.run(program);
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result["/isolation"], "limits");
    EXPECT_THAT(result.err, ::testing::MatchesRegex("warning: [^\n]*'limits'[^\n]*\n"));
}

TEST_F(Levels, LimitsStillFiltersCallsWhereItCan) {
    here.prepare = deny_both;
    EXPECT_EQ(here.run(here.copy_program("probes/forbidden_calls.c"))["/verdict"], "AC");
    EXPECT_EQ(here.run(here.copy_program("probes/attacks_supervisor.c"))["/verdict"], "AC");
}

TEST_F(Levels, ALevelThatWasAskedForIsNeverReplaced) {
    here.prepare = deny_both;
    for (const std::string level : {"namespaces", "landlock"}) {
        const Outcome result = here.run(program, {"--isolation", level});
        EXPECT_EQ(result.status, 3);
        EXPECT_EQ(result["/verdict"], "JE");
        EXPECT_EQ(result["/score"], "null");
        EXPECT_THAT(result.err, HasSubstr("'" + level + "' does not work here"));
    }
}

TEST_F(Levels, DoctorSaysWhatIsLostAndHowToGetIt) {
    here.prepare = deny_both;
    here.environment["PATH"] = here / "bin";
    const Outcome result = here.judge({"doctor", "--format", "json"});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result["/isolation"], "limits");
    EXPECT_EQ(result["/levels/0/works"], "false");
    EXPECT_THAT(result["/levels/0/mend"], HasSubstr("user namespaces"));
    EXPECT_THAT(result["/levels/1/mend"], HasSubstr("Linux 5.13"));
    EXPECT_THAT(result["/levels/2/leaves_open"], HasSubstr("can read the answers"));
    EXPECT_EQ(here.judge({"doctor", "--isolation", "landlock"}).status, 3);
}

[[noreturn]] void open_for_others_without_isolation(std::optional<sandbox::Isolation> asked) {
    deny_namespaces();
    deny_landlock();
    try {
        cli::open_sandbox({.isolation = asked}, cli::CodeOwner::others);
    } catch (const HostError& error) {
        std::fputs(error.what(), stderr);
        ::_exit(3);
    }
    ::_exit(0);
}

TEST(LevelsDeathTest, OtherPeoplesCodeNeedsLimitsToBeAskedFor) {
    EXPECT_EXIT(open_for_others_without_isolation(std::nullopt), ::testing::ExitedWithCode(3),
                "--isolation limits");
    EXPECT_EXIT(open_for_others_without_isolation(sandbox::Isolation::limits), ::testing::ExitedWithCode(0),
                "warning");
}

}  // namespace
}  // namespace judge::test
