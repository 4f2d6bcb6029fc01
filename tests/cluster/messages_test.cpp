#include "judge/cluster/messages.hpp"

#include "tests/support/workspace.hpp"

namespace judge::test {
namespace {

using cluster::decode;
using cluster::encode;
using cluster::ProblemBundle;

ProblemBundle small_bundle() {
    return {.problem = {.id = "p", .tests = {{.name = "1", .input = "a/1.in"}}, .groups = {{.tests = {0}}}},
            .files = {{"a/1.in", {.hash = std::string(64, 'a')}}}};
}

TEST(QueueMessages, ComeBackWholeOrNotAtAll) {
    const std::string bytes = encode(small_bundle());
    EXPECT_EQ(encode(decode<ProblemBundle>(bytes)), bytes);
    for (std::size_t length = 0; length < bytes.size(); ++length) {
        EXPECT_THROW(decode<ProblemBundle>(bytes.substr(0, length)), HostError) << length;
    }
    EXPECT_THROW(decode<ProblemBundle>("judge 0.0.1, queue format 1\n" + serialise(small_bundle())),
                 HostError);
}

TEST(QueueMessages, HoldOnlyValuesThatExist) {
    EXPECT_EQ(deserialise<Verdict>("\x08"), Verdict::judge_error);
    EXPECT_THROW(deserialise<Verdict>("\x09"), HostError);
    EXPECT_THROW(deserialise<bool>("\x02"), HostError);
    ScoreTree deep;
    for (int depth = 0; depth < 300; ++depth) {
        deep = ScoreTree{.parts = {deep}};
    }
    EXPECT_THROW(deserialise<ScoreTree>(serialise(deep)), HostError);
}

TEST(QueueMessages, CannotNameAWorkersOwnFiles) {
    ProblemBundle valid = small_bundle();
    require_valid(valid);
    for (const auto& spoil : std::vector<void (*)(ProblemBundle&)>{
             [](ProblemBundle& bundle) { bundle.problem.tests[0].answer = "/etc/passwd"; },
             [](ProblemBundle& bundle) { bundle.problem.tests[0].options.files = "a/../../b"; },
             [](ProblemBundle& bundle) {
                 bundle.problem.score_tree = ScoreTree{.parts = {{.grader = "/bin"}}};
             },
             [](ProblemBundle& bundle) { bundle.files["../x"] = bundle.files.begin()->second; },
             [](ProblemBundle& bundle) { bundle.files.begin()->second.hash = "../x"; },
             [](ProblemBundle& bundle) { bundle.problem.groups[0].tests = {1}; }}) {
        ProblemBundle bundle = small_bundle();
        spoil(bundle);
        EXPECT_THROW(require_valid(bundle), HostError);
    }
    EXPECT_THROW(cluster::require_valid(Job{.program = {.files = {{.name = "../x"}}}}, valid.problem),
                 HostError);
    EXPECT_THROW(cluster::require_valid(Judgement(), valid.problem), HostError);
}

}  // namespace
}  // namespace judge::test
