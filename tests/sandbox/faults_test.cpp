// Faults of our own end in a retry or JE: never in a wrong verdict, a hang or a survivor.
#include <fmt/format.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <set>

#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "tests/support/hosts.hpp"
#include "tests/support/processes.hpp"

namespace judge::test {
namespace {

class Fault : public OnHost<Host> {
protected:
    /// Starts judging a probe, and waits until it runs.
    Running start(const std::string& probe, const std::string& spec = "limits: {time: 5s}") {
        here.write_problem(spec, {{"1", {"", "ok\n"}}});
        Running judge = here.start({"run", "p", here.copy_program("probes/" + probe), "--format", "json"});
        EXPECT_TRUE(eventually([&] { return is_testing(judge); }));
        return judge;
    }

    static bool is_testing(const Running& judge) {
        return !descendants_named(judge.id(), "judged-program").empty();
    }

    static void signal_all(const Running& judge, const std::string& name, int signal) {
        for (const pid_t process : descendants_named(judge.id(), name)) {
            ::kill(process, signal);
        }
    }

    /// The program is right, so anything else must be JE. Returns the verdict.
    static std::string expect_no_blame(const Outcome& result) {
        EXPECT_THAT(result.status, ::testing::AnyOf(0, 3)) << result;
        EXPECT_EQ(result["/score"], result.status == 0 ? "100" : "null");
        return result.status == 0 ? "AC" : "JE";
    }

    void also_prepare(const std::function<void()>& step) {
        here.prepare = [step, usual = here.prepare] {
            step();
            if (usual) {
                usual();
            }
        };
    }
};

TEST_P(Fault, AKilledProcessIsRetried) {
    for (const std::string victim : {"judge-runner", "judge-watch", "judged-program"}) {
        Running judge = start("naps.c");
        signal_all(judge, victim, SIGKILL);
        const Outcome result = judge.finish();
        EXPECT_EQ(result["/verdict"], "AC") << victim << result;
        EXPECT_TRUE(Workspace::orphans_end());
    }
}

TEST_P(Fault, ARunnerThatKeepsDyingIsJudgeError) {
    Running judge = start("sleeps.c");
    ASSERT_TRUE(eventually([&] {
        signal_all(judge, "judge-runner", SIGKILL);
        return judge.has_ended();
    }));
    const Outcome result = judge.finish();
    EXPECT_EQ(result["/verdict"], "JE") << result;
    EXPECT_EQ(expect_no_blame(result), "JE");
    EXPECT_TRUE(Workspace::orphans_end());
}

TEST_P(Fault, WaitingForUsToTakeItsOutputIsNotWallTime) {
    Running judge = start("prints_late.c", "limits: {time: 1s, wall: 1.5s}");
    signal_all(judge, "judge-watch", SIGSTOP);
    ::sleep(2);
    signal_all(judge, "judge-watch", SIGCONT);
    const Outcome result = judge.finish();
    EXPECT_EQ(result["/verdict"], "AC") << result;
}

TEST_P(Fault, InterruptLeavesNothing) {
    for (const int signal : {SIGINT, SIGTERM}) {
        Running judge = start("sleeps.c");
        ::kill(judge.id(), signal);
        const Outcome result = judge.finish();
        EXPECT_EQ(result.status, -signal);
        EXPECT_EQ(result.out, "");
        EXPECT_EQ(children_of(::getpid()), std::vector<pid_t>());
        EXPECT_TRUE(fs::is_empty(here / "scratch"));
    }
}

TEST_P(Fault, NoProgramSurvivesAKilledJudge) {
    Running judge = start("sleeps.c", "limits: {time: 60s}");
    // Stopped, it cannot end by itself.
    const std::vector<pid_t> programs = descendants_named(judge.id(), "judged-program");
    signal_all(judge, "judged-program", SIGSTOP);
    ::kill(judge.id(), SIGKILL);
    judge.finish();
    if (!Workspace::orphans_end()) {
        ::kill(programs.at(0), SIGKILL);
        FAIL() << "a process survived";
    }
}

TEST_P(Fault, NoDescriptorsLeft) {
    here.write_problem("", {{"1", {"", "ok\n"}}, {"2", {"", "ok\n"}}});
    const std::string program = here.copy_program("probes/answers.c");
    rlim_t most = 0;
    also_prepare([&] {
        const rlimit limit{.rlim_cur = most, .rlim_max = most};
        ::setrlimit(RLIMIT_NOFILE, &limit);
    });
    std::set<std::string> verdicts;
    for (most = 12; most <= 40; most += most < 26 ? 1 : 14) {
        SCOPED_TRACE(most);
        const Outcome result = here.run(program, {"--no-cache", "--isolation", host().level});
        // The sandbox opens while the problem is read, and may leave no descriptor for that.
        const bool never_began = result.status == 3 && result.out.empty() &&
                                 result.err.find(errno_text(EMFILE)) != std::string::npos;
        verdicts.insert(never_began ? "JE" : expect_no_blame(result));
    }
    EXPECT_THAT(verdicts, ::testing::ElementsAre("AC", "JE"));
}

TEST_P(Fault, FullDisk) {
    if (!offers_namespaces(false)) {
        GTEST_SKIP() << "only root can mount a small disk";
    }
    here.write_problem("limits: {output: 100MB}", {{"1", {"", "ok\n"}}});
    const std::string program = here.copy_program("probes/answers.c");
    std::string options;
    also_prepare([&] {
        checked(::unshare(CLONE_NEWNS), "make a mount namespace");
        checked(::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), "keep mounts private");
        checked(::mount("tmpfs", "scratch", "tmpfs", 0, options.c_str()), "mount a small disk");
    });
    std::set<std::string> verdicts;
    for (const char* size : {"size=4k", "size=12k", "size=20k", "size=64k", "size=600k", "size=1200k",
                             "size=100m", "nr_inodes=2", "nr_inodes=6", "nr_inodes=9", "nr_inodes=11"}) {
        SCOPED_TRACE(options = size);
        verdicts.insert(expect_no_blame(here.run(program, {"--no-cache", "--isolation", host().level})));
    }
    EXPECT_THAT(verdicts, ::testing::ElementsAre("AC", "JE"));
}

TEST_P(Fault, ALowHardLimitIsNotTheProgramsFault) {
    if (is_sanitized) {
        GTEST_SKIP() << "the sanitizer cannot start under a limit on addresses";
    }
    struct Row {
        int resource;
        rlim_t limit;
        std::string probe, input, fix;
    };
    const std::function<void()> usual = here.prepare;
    for (const Row& row : {Row{RLIMIT_STACK, megabytes(8).count, "recurses.c", "100", "ulimit -Hs"},
                           Row{RLIMIT_AS, megabytes(300).count, "growing_vector.cpp", "", "ulimit -Hv"},
                           Row{RLIMIT_CPU, 1, "busy_loop.c", "", "ulimit -Ht"}}) {
        here.write_problem("limits: {time: 5s, memory: 1GB}", {{"1", {row.input, ""}}});
        const std::string program = here.copy_program("probes/" + row.probe);
        here.prepare = usual;
        also_prepare([&] {
            const rlimit limit{.rlim_cur = row.limit, .rlim_max = row.limit};
            ::setrlimit(row.resource, &limit);
        });
        const Outcome result = here.run(program);
        EXPECT_EQ(result["/verdict"], "JE") << result;
        EXPECT_THAT(result["/message"], HasSubstr(row.fix));
    }
}

TEST_P(Fault, AnOddParentChangesNothing) {
    here.write_problem("", {{"1", {"abort", "ok\n"}}});
    also_prepare([] {
        ::umask(077);
        std::signal(SIGCHLD, SIG_IGN);
        std::signal(SIGABRT, SIG_IGN);
        ::close(STDIN_FILENO);
    });
    for (int time = 0; time < 2; ++time) {
        EXPECT_EQ(here.run(here.copy_program("probes/answers.c"))["/verdict"], "AC");
    }
    EXPECT_THAT(here.run(here.copy_program("probes/fails_after_answer.c"))["/tests/0/message"],
                HasSubstr("SIGABRT"));
}

INSTANTIATE_TEST_SUITE_P(Sandbox, Fault, ::testing::ValuesIn(every_level()), ByName());

class WarmFault : public Fault {
protected:
    /// Starts judging a Python program, and waits until its runtime has a fork. The first test sleeps.
    Running start_sleeping(const std::string& seconds) {
        here.write_problem("limits: {time: 60s}",
                           {{"1", {seconds, "ok"}}, {"2", {"0", "ok"}}, {"3", {"0", "ok"}}});
        here.write("a.py", "import time\ntime.sleep(float(input()))\nprint('ok')");
        Running judge = here.start({"run", "p", "a.py", "--jobs=1", "--format=json"});
        EXPECT_TRUE(eventually([&] { return find_fork(judge); }));
        return judge;
    }

    /// The supervisor, the runtime and the fork.
    std::array<pid_t, 3> family{};

private:
    bool find_fork(const Running& judge) {
        for (const pid_t supervisor : descendants_named(judge.id(), "judge-watch")) {
            for (const pid_t runtime : children_of(supervisor)) {
                for (const pid_t fork : children_of(runtime)) {
                    family = {supervisor, runtime, fork};
                    return contains(try_read_file(fmt::format("/proc/{}/cmdline", fork)).value_or(""),
                                    "start.py");
                }
            }
        }
        return false;
    }
};

TEST_P(WarmFault, AKilledProcessChangesNoVerdict) {
    for (const pid_t& victim : family) {
        Running judge = start_sleeping("0.4");
        ::kill(victim, SIGKILL);
        const Outcome result = judge.finish();
        EXPECT_EQ(result.each_test("verdict"), "AC AC AC") << result;
        EXPECT_TRUE(Workspace::orphans_end());
    }
}

TEST_P(WarmFault, NoForkSurvivesTheJudgeOrItsSupervisor) {
    for (const int signal : {SIGINT, SIGKILL}) {
        Running judge = start_sleeping("20");
        // Stopped, it cannot end by itself.
        ::kill(family.back(), SIGSTOP);
        if (signal == SIGKILL) {
            ::kill(family.front(), SIGKILL);
        }
        ::kill(judge.id(), signal);
        EXPECT_EQ(judge.finish().status, -signal);
        if (!Workspace::orphans_end()) {
            ::kill(family.back(), SIGKILL);
            FAIL() << "a process survived";
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Sandbox, WarmFault, ::testing::ValuesIn(isolating_hosts()), ByName());

TEST(StuckRunner, IsReplaced) {
    const Workspace here;
    here.write_problem("limits: {time: 0.1s, wall: 0.3s}", {{"1", {"", "ok\n"}}});
    Running judge = here.start({"run", "p", here.copy_program("probes/sleeps.c"), "--format", "json"});
    ASSERT_TRUE(eventually([&] { return !descendants_named(judge.id(), "judged-program").empty(); }));
    for (const pid_t runner : descendants_named(judge.id(), "judge-runner")) {
        ::kill(runner, SIGSTOP);
    }
    EXPECT_EQ(judge.finish()["/verdict"], "TLE");
    EXPECT_TRUE(Workspace::orphans_end());
}

}  // namespace
}  // namespace judge::test
