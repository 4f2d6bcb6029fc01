// Every limit gives the same verdict at every level, for root and for an ordinary user.
#include "tests/support/hosts.hpp"

namespace judge::test {
namespace {

struct Probe {
    std::string name;
    std::string program;
    std::string verdict;
    std::string says;
    std::string input;
    std::string limits = "{time: 5s, memory: 64MB, output: 1MB}";
};

std::vector<Probe> probes() {
    const std::string brief = "{time: 0.3s}";
    const std::string impatient = "{time: 0.1s, wall: 0.3s}";
    // clang-format off
    return {
        {"busy loop", "busy_loop.c", "TLE", "CPU time", "", brief},
        {"spinning threads", "spinning_threads.c", "TLE", "CPU time", "", brief},
        {"ignores signals", "ignores_signals.c", "TLE", "CPU time", "", brief},
        {"sleeps", "sleeps.c", "TLE", "sleeping or waiting", "", impatient},
        {"stops itself", "stops_itself.c", "TLE", "sleeping or waiting", "", impatient},
        {"unreaped children", "works_in_children.c", "TLE", "CPU time", "", brief},
        {"ignored SIGCHLD", "works_in_children.c", "TLE", "CPU time", "ignore", brief},
        {"forks repeatedly", "forks_repeatedly.c", "AC", "", "", "{time: 5s}"},
        {"leaves a daemon", "leaves_daemon.c", "AC"},
        {"too many threads", "many_threads.c", "RE", "threads"},

        {"growing vector", "growing_vector.cpp", "MLE"},
        {"brief spike", "touches_memory.c", "MLE", "64 MB", "66"},
        {"just within memory", "touches_memory.c", "AC", "", "61"},
        {"endless recursion", "recurses.c", "MLE", "", "1000"},
        {"deep recursion", "recurses.c", "AC", "", "100", "{time: 5s, memory: 256MB}"},
        {"huge local array", "huge_local_array.c", "MLE"},
        {"recursion with large frames", "large_frames.c", "MLE", "", "recurse"},
        {"large frame, barely used", "large_frames.c", "AC"},
        {"segfault in a thread", "large_frames.c", "RE", "SIGSEGV", "thread"},
        {"refused new", "huge_new.cpp", "MLE", "It asked for more"},
        {"touched static array", "touched_static_array.c", "MLE"},
        {"unloadable static array", "unloadable_static_array.c", "MLE"},
        {"untouched reserve", "untouched_reserve.c", "AC"},
        {"crash beside a reserve", "untouched_reserve.c", "RE", "SIGABRT", "crash"},
        {"memory in children", "memory_in_children.c", "MLE"},
        {"memory after main thread", "memory_after_main_thread.c", "MLE"},
        {"page tables", "page_tables.c", "MLE"},
        {"Python MemoryError", "memory_error.py", "MLE"},
        {"Java heap", "HeapHog.java", "MLE"},
        {"Node heap", "heap_hog.js", "MLE"},

        {"floods stdout", "floods_stdout.c", "OLE", "1 MB"},
        {"Python floods stdout", "floods_stdout.py", "OLE"},
        {"output at its limit", "answers.c", "AC", "", "", "{output: 3B}"},
        {"floods stderr", "floods_stderr.c", "AC"},
        {"closes stdout", "closes_stdout.c", "AC"},
        {"reopens its streams", "reopens_streams.c", "AC", "", "k"},

        {"one giant file", "fills_folder.c", "AC", "", "one"},
        {"many large files", "fills_folder.c", "AC", "", "many"},
        {"unlinked files", "fills_folder.c", "AC", "", "unlinked"},
        {"countless files", "fills_folder.c", "AC", "", "empty", "{time: 10s}"},

        {"abort", "fails_after_answer.c", "RE", "SIGABRT", "abort"},
        {"segfault", "fails_after_answer.c", "RE", "SIGSEGV", "segfault"},
        {"kills itself", "fails_after_answer.c", "RE", "SIGKILL", "kill"},
        {"exit status 9", "fails_after_answer.c", "RE", "exit status 9"},
    };
    // clang-format on
}

using Limit = OnHost<std::tuple<Host, Probe>>;

TEST_P(Limit, Holds) {
    const Probe& probe = std::get<1>(GetParam());
    here.write_problem("limits: " + probe.limits, {{"1", {probe.input, "ok\n"}}});
    const Outcome result = here.run(here.copy_program("probes/" + probe.program));
    EXPECT_EQ(result["/isolation"], host().level);
    EXPECT_EQ(result["/verdict"], probe.verdict) << result;
    EXPECT_THAT(result["/tests/0/message"], HasSubstr(probe.says));
}

INSTANTIATE_TEST_SUITE_P(Sandbox, Limit,
                         ::testing::Combine(::testing::ValuesIn(every_level()),
                                            ::testing::ValuesIn(probes())),
                         ByName());

using AnyLevel = OnHost<Host>;

TEST_P(AnyLevel, NeverReadsALargeInput) {
    here.write_problem("", {{"1", {std::string(megabytes(72).count, 'x'), "ok\n"}}});
    EXPECT_EQ(here.run(here.copy_program("probes/answers.c"), {"--memory", "64MB"})["/verdict"], "AC");
}

TEST_P(AnyLevel, EachRunStartsClean) {
    here.write_problem("", {{"1", {"", "ok\n"}}, {"2", {"", "ok\n"}}, {"3", {"", "ok\n"}}});
    EXPECT_EQ(here.run(here.copy_program("probes/leaves_files.c"), {"--jobs", "1"}).each_test("verdict"),
              "AC AC AC");
}

TEST_P(AnyLevel, DeepFoldersAreRemoved) {
    here.write_problem("", {{"1", {"", "ok\n"}}});
    EXPECT_THAT(here.run(here.copy_program("probes/nests_folders.c"))["/verdict"],
                ::testing::AnyOf("AC", "RE"));
}

TEST_P(AnyLevel, PeakMemoryIsWithinTwoMegabytes) {
    if (is_sanitized) {
        GTEST_SKIP() << "a program inherits the peak of a runner that the sanitizer has swollen";
    }
    // From the lowest limit that a spec may set. Below it the runner's own size shows.
    here.write_problem("", {{"1", {"4", "ok\n"}}, {"2", {"40", "ok\n"}}, {"3", {"200", "ok\n"}}});
    const Outcome result = here.run(here.copy_program("probes/touches_memory.c"));
    constexpr double megabyte = 1 << 20;
    EXPECT_NEAR(result.number("/tests/0/memory_bytes") / megabyte, 4, 2);
    EXPECT_NEAR(result.number("/tests/1/memory_bytes") / megabyte, 40, 2);
    EXPECT_NEAR(result.number("/tests/2/memory_bytes") / megabyte, 200, 2);
}

INSTANTIATE_TEST_SUITE_P(Sandbox, AnyLevel, ::testing::ValuesIn(every_level()), ByName());

using Isolated = OnHost<Host>;

TEST_P(Isolated, RefusedMallocIsMemoryLimit) {
    here.write_problem("", {{"1", {"", "ok\n"}}});
    const Outcome result = here.run(here.copy_program("probes/huge_malloc.c"));
    EXPECT_EQ(result["/verdict"], "MLE") << result;
}

TEST_P(Isolated, CompilerBombsAreCompileErrors) {
    here.write_problem("", {{"1", {"", "ok\n"}}});
    for (const std::string bomb : {"includes_urandom.c", "giant_initialiser.c", "endless_templates.cpp"}) {
        const Outcome result = here.run(here.copy_program("probes/" + bomb));
        EXPECT_EQ(result["/verdict"], "CE") << bomb << result;
        EXPECT_LT(result.out.size(), kilobytes(256).count);
    }
}

INSTANTIATE_TEST_SUITE_P(Sandbox, Isolated, ::testing::ValuesIn(isolating_hosts()), ByName());

}  // namespace
}  // namespace judge::test
