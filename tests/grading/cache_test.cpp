#include <fmt/format.h>

#include "tests/support/workspace.hpp"

namespace judge::test {
namespace {

/// A language whose compiler stamps each build with a random number, which the program prints.
class Cache : public ::testing::Test {
protected:
    void SetUp() override {
        set_compiler("od -N8 -tx8 /dev/urandom >stamp");
        here.write_problem("", {{"1", {"", "never\n"}}});
        here.write("a.stamp", "source");
    }

    void set_compiler(const std::string& script) const {
        here.write(
            "home/.config/judge/languages.yaml",
            fmt::format("languages: {{stamp: {{extensions: .stamp, tool: cut, compile: [/bin/sh, -c, '{}'], "
                        "run: '{{tool}} -c9- {{folder}}/stamp'}}}}",
                        script));
    }

    [[nodiscard]] std::string stamp(const std::vector<std::string>& flags = {}) const {
        const Outcome result = here.run("a.stamp", flags);
        EXPECT_EQ(result["/verdict"], "WA") << result;
        return result["/tests/0/message"];
    }

    [[nodiscard]] fs::path folder() const { return here / "home/.cache/judge"; }

    Workspace here;
};

TEST_F(Cache, CompilesAgainOnlyWhenSomethingChanged) {
    const std::string first = stamp();
    EXPECT_EQ(stamp(), first);
    here.write("a.stamp", "other source");
    const std::string second = stamp();
    EXPECT_NE(second, first);
    set_compiler("od -tx8 -N8 /dev/urandom >stamp");
    EXPECT_NE(stamp(), second);
    EXPECT_EQ(fs::status(folder()).permissions(), fs::perms::owner_all);
}

TEST_F(Cache, NoCacheNeitherReadsNorWrites) {
    const std::string uncached = stamp({"--no-cache"});
    EXPECT_FALSE(fs::exists(folder()));
    const std::string cached = stamp();
    EXPECT_NE(cached, uncached);
    EXPECT_NE(stamp({"--no-cache"}), cached);
}

TEST_F(Cache, WhatWasUsedLongestAgoGoesFirst) {
    here.environment["JUDGE_CACHE_SIZE"] = "25KB";
    const auto stamp_of = [&](char filler) {
        here.write("a.stamp", std::string(10'000, filler));
        return stamp();
    };
    const std::string first = stamp_of('a');
    const std::string second = stamp_of('b');
    EXPECT_EQ(stamp_of('a'), first);
    const std::string third = stamp_of('c');
    EXPECT_EQ(stamp_of('a') + stamp_of('c'), first + third);
    EXPECT_NE(stamp_of('b'), second);

    here.environment["JUDGE_CACHE_SIZE"] = "large";
    EXPECT_THAT(here.run("a.stamp").err, HasSubstr("JUDGE_CACHE_SIZE: 'large' is not a number"));
}

TEST_F(Cache, ADamagedEntryIsReplaced) {
    std::string previous = stamp();
    const fs::path entry = fs::directory_iterator(folder() / "programs")->path();
    const std::string whole = here.read(entry);
    std::string flipped = whole;
    flipped.back() ^= 1;
    for (const std::string& damaged :
         {flipped, whole.substr(0, whole.size() - 1), whole.substr(0, 10), std::string()}) {
        here.write(entry, damaged);
        const std::string fresh = stamp();
        EXPECT_NE(fresh, previous);
        EXPECT_EQ(stamp(), previous = fresh);
    }
}

TEST_F(Cache, AnUnwritableOneCostsOnlyAWarning) {
    here.write("home/.cache", "a file in the way");
    const Outcome result = here.run(here.write("a.py", "print('never')"));
    EXPECT_EQ(result["/verdict"], "AC");
    EXPECT_THAT(result.err, HasSubstr("warning: cannot write to"));
}

TEST_F(Cache, JudgesCanShareOne) {
    here.write_problem("", {{"1", {"", "ok\n"}}});
    const std::string program = here.copy_program("probes/answers.c");
    std::vector<Running> judges;
    judges.reserve(6);
    while (judges.size() < 6) {
        judges.push_back(here.start({"run", "p", program}));
    }
    for (Running& judge : judges) {
        EXPECT_EQ(judge.finish().status, 0);
    }
    EXPECT_EQ(std::distance(fs::directory_iterator(folder() / "programs"), {}), 1);
}

}  // namespace
}  // namespace judge::test
