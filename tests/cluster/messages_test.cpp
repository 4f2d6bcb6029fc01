#include "judge/cluster/messages.hpp"

#include "tests/support/workspace.hpp"

namespace judge::test {
namespace {

using cluster::decode;
using cluster::encode;
using cluster::Parcel;

Parcel small_parcel() {
    return {.problem = {.id = "p", .tests = {{.name = "1", .input = "a/1.in"}}, .groups = {{.tests = {0}}}},
            .files = {{"a/1.in", {.hash = std::string(64, 'a')}}}};
}

TEST(QueueMessages, ComeBackWholeOrNotAtAll) {
    const std::string bytes = encode(small_parcel());
    EXPECT_EQ(encode(decode<Parcel>(bytes)), bytes);
    for (std::size_t length = 0; length < bytes.size(); ++length) {
        EXPECT_THROW(decode<Parcel>(bytes.substr(0, length)), HostError) << length;
    }
    EXPECT_THROW(decode<Parcel>("judge 0.0.1, queue format 1\n" + serialise(small_parcel())), HostError);
}

TEST(QueueMessages, HoldOnlyValuesThatExist) {
    EXPECT_EQ(deserialise<Verdict>("\x08"), Verdict::judge_error);
    EXPECT_THROW(deserialise<Verdict>("\x09"), HostError);
    EXPECT_THROW(deserialise<bool>("\x02"), HostError);
    Rubric deep;
    for (int depth = 0; depth < 300; ++depth) {
        deep = Rubric{.parts = {deep}};
    }
    EXPECT_THROW(deserialise<Rubric>(serialise(deep)), HostError);
}

TEST(QueueMessages, CannotNameAWorkersOwnFiles) {
    Parcel sound = small_parcel();
    require_sound(sound);
    for (const auto& spoil : std::vector<void (*)(Parcel&)>{
             [](Parcel& parcel) { parcel.problem.tests[0].answer = "/etc/passwd"; },
             [](Parcel& parcel) { parcel.problem.tests[0].setting.files = "a/../../b"; },
             [](Parcel& parcel) { parcel.problem.rubric = Rubric{.parts = {{.grader = "/bin"}}}; },
             [](Parcel& parcel) { parcel.files["../x"] = parcel.files.begin()->second; },
             [](Parcel& parcel) { parcel.files.begin()->second.hash = "../x"; },
             [](Parcel& parcel) { parcel.problem.groups[0].tests = {1}; }}) {
        Parcel parcel = small_parcel();
        spoil(parcel);
        EXPECT_THROW(require_sound(parcel), HostError);
    }
    EXPECT_THROW(cluster::require_sound(Job{.program = {.files = {{.name = "../x"}}}}, sound.problem),
                 HostError);
    EXPECT_THROW(cluster::require_sound(Judgement(), sound.problem), HostError);
}

}  // namespace
}  // namespace judge::test
