#include <csignal>
#include <thread>

#include "judge/base/sha256.hpp"
#include "tests/support/queue.hpp"

namespace judge::test {
namespace {

class QueueFaults : public WithQueue {
protected:
    static void wait_until_busy(const Worker& worker) {
        ASSERT_TRUE(eventually([&] { return worker.is_running(); })) << worker.log();
    }

    static std::size_t judged_by(const Worker& worker) {
        return static_cast<std::size_t>(std::ranges::count_if(
            split(worker.log(), '\n'), [](const std::string& line) { return line.starts_with("judged"); }));
    }

    static void break_gcc(Workspace& machine) {
        fs::permissions(machine.write("tools/bin/gcc", "#!/bin/sh\nexit 1\n"), fs::perms::all);
        machine.environment["PATH"] = (machine / "tools/bin").native() + ":/usr/bin:/bin";
    }

    const Files slow_class = {
        {"1.c", napping("n + n")}, {"2.c", napping("n")}, {"3.c", napping("n < 3000 ? n + n : 0")}};
    const Lines its_marks = {"1 graded 100", "2 graded 0", "3 graded 50"};
};

TEST_F(QueueFaults, AKilledWorkerAndARestartedServerChangeNoByte) {
    const Worker& doomed = add_worker("doomed");
    Running grading = start_grading(slow_class);
    wait_until_busy(doomed);
    doomed.signal(SIGKILL);
    wait_until_busy(add_worker("second"));
    server.kill();
    ASSERT_TRUE(eventually([&] { return contains(grading.errors_so_far(), "trying again"); }));
    server.start();

    const Outcome result = grading.finish();
    EXPECT_EQ(grades(result), its_marks);
    EXPECT_EQ(result["/workers"], R"(["second"])");
    EXPECT_THAT(broker()->streams(), IsEmpty());
    expect_as_on_one_machine();
}

TEST_F(QueueFaults, AServerThatLostItsStoreIsFilledAgain) {
    Running grading = start_grading(slow_class);
    wait_until_busy(add_worker("first"));
    server.kill();
    server.wipe();
    server.start();
    EXPECT_EQ(grades(grading.finish()), its_marks);
}

TEST_F(QueueFaults, GradeGivesUpOnALostServerAndLaterGoesOn) {
    const Worker& worker = add_worker("first");
    Running grading = start_grading(slow_class, {"--queue-wait", "3s"});
    wait_until_busy(worker);
    server.kill();
    const Outcome lost = grading.finish();
    EXPECT_EQ(lost.status, 3);
    EXPECT_THAT(lost.err, HasSubstr("the same command to continue"));
    EXPECT_FALSE(fs::exists(here / "out/grades.csv"));
    server.start();
    EXPECT_EQ(grades(grade_by_queue({})), its_marks);
}

TEST_F(QueueFaults, AKilledGradeCollectsWhatWasJudgedMeanwhile) {
    Running grading = start_grading(slow_class);
    ASSERT_TRUE(eventually([&] { return subjects_with(".order.").size() == 3; }));
    ::kill(grading.id(), SIGKILL);
    grading.finish();
    const Worker& worker = add_worker("first", {"--jobs", "3"});
    ASSERT_TRUE(eventually([&] { return judged_by(worker) == 3; }));
    EXPECT_EQ(grades(grade_by_queue({})), its_marks);
    EXPECT_EQ(judged_by(worker), 3);
    EXPECT_THAT(broker()->streams(), IsEmpty());
}

TEST_F(QueueFaults, RepliesToTestsThatHaveChangedAreNotUsed) {
    Running grading = start_grading({{"1.c", right}});
    ASSERT_TRUE(eventually([&] { return !subjects_with(".order.").empty(); }));
    ::kill(grading.id(), SIGINT);
    EXPECT_THAT(grading.finish().err, HasSubstr("the workers continue"));
    const Worker& worker = add_worker("first");
    ASSERT_TRUE(eventually([&] { return judged_by(worker) == 1; }));
    here.write("testcases/p/secret/beta.ans", "0\n");
    EXPECT_THAT(grades(grade_by_queue({})), ElementsAre("1 graded 75"));
}

TEST_F(QueueFaults, ASecondReplyCountsForNothing) {
    const Worker& stalled = add_worker("stalled");
    Running grading = start_grading({{"1.c", napping("n + n")}, {"2.js", "console.log(0)"}});
    wait_until_busy(stalled);
    stalled.signal(SIGSTOP);
    const Worker& second = add_worker("second");
    ASSERT_TRUE(eventually([&] { return judged_by(second) == 1; }));
    stalled.signal(SIGCONT);
    ASSERT_TRUE(eventually([&] { return judged_by(stalled) == 1; })) << stalled.log();
    add_worker("third", {"--language", "javascript"});

    const Outcome result = grading.finish();
    EXPECT_THAT(grades(result), ElementsAre("1 graded 100", "2 graded 0"));
    EXPECT_EQ(result["/workers"], R"(["second","third"])");
}

TEST_F(QueueFaults, WorkThatOutlastsTheSilenceIsNotHandedOutAgain) {
    here.write("problems/p.yaml", "limits: {time: 5s}");
    const Worker& first = add_worker("first");
    Running grading = start_grading({{"1.c", replace_all(napping("n + n"), "300000", "2500000")}});
    wait_until_busy(first);
    const Worker& second = add_worker("second");
    EXPECT_TRUE(eventually([&] { return grading.has_ended() || second.is_running(); }));
    EXPECT_FALSE(second.is_running());
    EXPECT_THAT(grades(grading.finish()), ElementsAre("1 graded 100"));
}

TEST_F(QueueFaults, WhatKeepsKillingWorkersEndsAsAnErrorAndTakesNobodyWithIt) {
    Running grading = start_grading({{"1.c", napping("n + n")}, {"2.js", "setTimeout(() => {}, 2000)"}},
                                    {"--queue-wait", "3min"});
    ASSERT_TRUE(eventually([&] { return subjects_with(".order.").size() == 2; }));
    int deaths = 0;
    while (!grading.has_ended() && deaths < 6) {
        const Worker& worker = add_worker("lab", {"--language", "c,javascript", "--jobs", "2"});
        ASSERT_TRUE(eventually([&] { return worker.is_running("node") || grading.has_ended(); }));
        deaths += grading.has_ended() ? 0 : 1;
        worker.signal(SIGKILL);
    }
    const Outcome result = grading.finish();
    EXPECT_EQ(std::tuple(result.status, deaths), std::tuple(3, 4));
    EXPECT_THAT(grades(result), ElementsAre("1 graded 100", "2 error null"));
    EXPECT_THAT(result["/students/1/notes"], HasSubstr("in 4 tries"));
}

TEST_F(QueueFaults, SigtermFinishesTheWorkInHandAndTakesNoMore) {
    Worker& first = add_worker("first");
    Running grading = start_grading(slow_class);
    wait_until_busy(first);
    first.signal(SIGTERM);
    EXPECT_EQ(first.process.finish().status, 0);
    EXPECT_EQ(judged_by(first), 1);
    EXPECT_TRUE(fs::is_empty(first.machine / "scratch")) << "the tests stayed on the worker";

    Worker& second = add_worker("second");
    wait_until_busy(second);
    second.signal(SIGINT);
    EXPECT_THAT(second.process.finish().err, ::testing::ContainsRegex("returned .* to the queue"));
    const Worker& third = add_worker("third");
    EXPECT_EQ(grades(grading.finish()), its_marks);
    EXPECT_TRUE(eventually([&] { return judged_by(third) == 2; }));
}

TEST_F(QueueFaults, AWorkerWhoseCompilerIsBrokenLeavesTheWorkToOthers) {
    const Worker& sick = add_worker("sick", {}, break_gcc);
    Running grading = start_grading({{"1.c", right}, {"2.c", half_right}});
    ASSERT_TRUE(eventually([&] { return contains(sick.log(), "taking no c programs"); })) << sick.log();
    add_worker("healthy");
    EXPECT_THAT(grades(grading.finish()), ElementsAre("1 graded 100", "2 graded 50"));
}

TEST_F(QueueFaults, SoDoesOneThatCannotBuildTheChecker) {
    here.write("reference/p/checker.c", "int main(void) { return 42; }");
    const Lines both = {"--language", "c,python"};
    const Worker& sick = add_worker("sick", both, break_gcc);
    Running grading = start_grading({{"1.py", "print(1)"}, {"2.py", "print(2)"}});
    ASSERT_TRUE(eventually([&] { return contains(sick.log(), "taking no c programs"); })) << sick.log();
    add_worker("healthy", both);
    EXPECT_THAT(grades(grading.finish()), ElementsAre("1 graded 100", "2 graded 100"));
}

TEST_F(QueueFaults, SoDoesOneThatCannotKeepTheTests) {
    const Worker& sick = add_worker("sick");
    for (const fs::directory_entry& folder : fs::directory_iterator(sick.machine / "scratch")) {
        fs::permissions(folder, fs::perms::owner_write, fs::perm_options::remove);
    }
    Running grading = start_grading({{"1.c", right}, {"2.c", half_right}});
    ASSERT_TRUE(eventually([&] { return contains(grading.errors_so_far(), "sick cannot get the tests"); }))
        << sick.log();
    add_worker("healthy");
    EXPECT_THAT(grades(grading.finish()), ElementsAre("1 graded 100", "2 graded 50"));
}

TEST_F(QueueFaults, AZippedPackageIsTakenUpWhereItWasLeft) {
    here.write(problem = "q.zip",
               zip_of({{"problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 1}\n"},
                       {"data/secret/1.in", "4\n"},
                       {"data/secret/1.ans", "8\n"}}));
    Running grading = start_grading({{"1.c", right}});
    ASSERT_TRUE(eventually([&] { return !subjects_with(".order.").empty(); }));
    ::kill(grading.id(), SIGINT);
    grading.finish();
    Worker& worker = add_worker("first");
    ASSERT_TRUE(eventually([&] { return judged_by(worker) == 1; }));
    worker.signal(SIGTERM);
    worker.process.finish();
    EXPECT_EQ(grade_by_queue({}, {"--queue-wait", "1s"})["/students/0/verdict"], "AC");
}

TEST_F(QueueFaults, AFileWithTheWrongHashGivesNoGrade) {
    Running grading = start_grading({{"1.c", right}}, {"--queue-wait", "3s"});
    ASSERT_TRUE(eventually([&] { return !subjects_with(".order.").empty(); }));
    broker()->store(subjects_with(sha256_hex("2468\n")).at(0), "2469\n");
    add_worker("first");
    const Outcome result = grading.finish();
    EXPECT_THAT(grades(result), ElementsAre("1 error null"));
    EXPECT_THAT(result["/students/0/notes"], HasSubstr("is damaged"));
    EXPECT_THAT(grades(grade_by_queue({})), ElementsAre("1 graded 100"));
}

TEST_F(QueueFaults, APullThatExpiresAsAMessageComesIsNoOutage) {
    const auto connection = broker();
    connection->open_stream({.name = "race"}, "race", std::chrono::minutes(1));
    connection->open_consumer("race", "reader", "race", std::chrono::minutes(1));
    for (std::chrono::microseconds delay(4800); delay.count() < 6400;
         delay += std::chrono::microseconds(50)) {
        const std::jthread sender([&] {
            std::this_thread::sleep_for(delay);
            connection->store("race", "x");
        });
        const auto pull = [&] {
            return connection->pull("race", "reader", std::chrono::milliseconds(5)).has_value();
        };
        EXPECT_TRUE(eventually(pull));
    }
}

TEST_F(QueueFaults, AFullServerIsSaidToBeFull) {
    server.kill();
    server.start("jetstream {store_dir: $STORE, max_file_store: 1MB}");
    here.write("testcases/p/secret/alpha.in", "1111" + std::string(3'000'000, ' '));
    const Outcome result = grade_by_queue({{"1.c", right}});
    EXPECT_EQ(result.status, 3);
    EXPECT_THAT(result.err, HasSubstr("give JetStream more space"));
}

}  // namespace
}  // namespace judge::test
